// Keeps the preview's panes up to date. A pane is replaced only when the server's copy changes,
// so that what is being typed in it stays.

const POLL_EVERY = 700;

const live = (page) => [...page.querySelectorAll("[data-live]")];
const drawn = new Map(live(document).map((pane) => [pane.id, pane.innerHTML]));
let lastAsked = 0;

async function refresh(url, options) {
  const asked = ++lastAsked;
  const html = await fetch(url, options).then((response) => response.text(), () => "");
  if (asked !== lastAsked) return;
  for (const pane of live(new DOMParser().parseFromString(html, "text/html"))) {
    if (drawn.get(pane.id) === pane.innerHTML) continue;
    drawn.set(pane.id, pane.innerHTML);
    const own = document.getElementById(pane.id);
    const hadFocus = own.contains(document.activeElement);
    own.replaceChildren(...pane.childNodes);
    if (hadFocus) ([...own.querySelectorAll("input[name=text]")].pop() ?? own.closest(".feed"))?.focus();
  }
}

document.addEventListener("submit", (event) => {
  event.preventDefault();
  const [form, data] = [event.target, new FormData(event.target, event.submitter)];
  refresh(form.action, { method: "POST", body: form.enctype === "multipart/form-data" ? data : new URLSearchParams(data) });
});

document.addEventListener("change", ({ target }) => {
  if (target.files?.length > 0) target.form.requestSubmit();
});

for (;;) {
  await new Promise((resolve) => setTimeout(resolve, POLL_EVERY));
  if (!document.hidden) await refresh("/");
}
