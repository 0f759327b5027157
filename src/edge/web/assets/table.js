// Keeps the table up to date. Without this script, reloading does.

const POLL_EVERY = 4000;
// A search may read every record, so the server rests this many times as long as it worked.
const REST = 10;

const byId = (id) => document.getElementById(id);
const live = byId("live");

function replace(listing, next) {
  const known = new Set([...listing.querySelectorAll("tbody tr")].map((row) => row.textContent));
  for (const row of next.querySelectorAll("tbody tr")) row.classList.toggle("changed", !known.has(row.textContent));
  const [focused, left, top] = [document.activeElement.id, byId("grid")?.scrollLeft, byId("grid")?.scrollTop];
  listing.replaceWith(next);
  byId("grid")?.scrollTo(left, top);
  if (focused) byId(focused)?.focus({ preventScroll: true });
  byId("news").replaceChildren(byId("news").dataset.updated);
}

async function catchUp() {
  const url = new URL(location);
  url.searchParams.set("showing", byId("listing").dataset.fingerprint);
  const response = await fetch(url);
  // The link has run out, and the records must leave the screen with it.
  if (response.status === 404) return location.reload();
  if (response.status !== 200) return;
  const next = new DOMParser().parseFromString(await response.text(), "text/html").getElementById("listing");
  if (next) replace(byId("listing"), next);
}

live.parentElement.hidden = false;
for (let took = 0; ; ) {
  await new Promise((resolve) => setTimeout(resolve, Math.max(POLL_EVERY, took * REST)));
  const began = performance.now();
  // After a lost connection, the next round tries again.
  if (live.checked && !document.hidden) await catchUp().catch(() => {});
  took = performance.now() - began;
}
