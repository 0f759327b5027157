// Sends the page's own forms in the background, and takes in the page that comes back.
// Everything works without this script.

const RETRY_PAUSES = [500, 1000, 2000, 4000, 8000];
const POLL_EVERY = Number(document.querySelector("[data-poll]").dataset.poll);

const byId = (id, within = document) => within.getElementById(id);
const seen = () => document.querySelector("[name=seen]").value;
const pause = (time) => new Promise((resolve) => setTimeout(resolve, time));
const hasKeyboard = matchMedia("(hover: hover)").matches;

let isSending = false;

// The server knows a repeat by `seen` and its content, so trying again is safe.
async function fetchPage(action, options, pauses) {
  const url = new URL(action);
  url.searchParams.set("after", seen());
  for (const wait of [...pauses, null]) {
    try {
      const response = await fetch(url, options);
      const page = new DOMParser().parseFromString(await response.text(), "text/html");
      if (page.body.hasAttribute("data-intake") && response.status < 500) return { page, response };
    } catch {
      // A lost connection is tried again below.
    }
    if (wait === null) return null;
    byId("notice").textContent = byId("notice").dataset.retrying;
    await pause(wait);
  }
}

// The text box stays in the page where it can, so that focus and a phone's keyboard do too.
function updateComposer(next) {
  const [form, box, nextBox] = [byId("composer"), byId("text"), next.querySelector("#text")];
  form.className = next.className;
  form.hidden = next.hidden;
  byId("text-label").replaceWith(next.querySelector("#text-label"));
  nextBox.removeAttribute("aria-describedby");
  if (box.tagName !== nextBox.tagName) {
    const hadFocus = document.activeElement === box;
    nextBox.value = box.value;
    box.replaceWith(nextBox);
    if (hadFocus) nextBox.focus({ preventScroll: true });
    return;
  }
  for (const name of ["inputmode", "autocomplete", "autocapitalize", "spellcheck", "placeholder"]) {
    box.setAttribute(name, nextBox.getAttribute(name));
  }
  box.removeAttribute("aria-describedby");
}

function show({ page, response }) {
  if (!byId("messages", page) && response.status !== 404 && !response.ok) {
    byId("notice").textContent = page.querySelector(".lead").textContent;
    return;
  }
  if (!byId("messages", page)) {
    document.title = page.title;
    document.body.replaceWith(page.body);
    document.querySelector("h1").focus();
    return;
  }
  const added = [...byId("messages", page).children];
  const now = page.querySelector("[name=seen]").value;
  byId("notice").textContent = byId("notice", page).textContent;
  if (now === seen()) return;
  // The server's database has been put back to a backup.
  if (Number(now) < Number(seen())) return location.reload();

  const hadFocus = document.activeElement !== document.body;
  document.documentElement.lang = page.documentElement.lang;
  for (const message of added) message.classList.toggle("new", message.matches(".bot"));
  byId("messages").append(...added);
  for (const id of ["controls", "steering", "answers-title", "progress", "answers-body", "open-answers"]) {
    byId(id).replaceWith(byId(id, page));
  }
  updateComposer(byId("composer", page));
  for (const input of document.querySelectorAll("[name=seen]")) input.value = now;
  if (hadFocus && (document.activeElement === document.body || byId("composer").hidden)) refocus();

  const replies = added.filter((message) => message.matches(".bot"));
  byId("announcer").replaceChildren(...replies.map((reply) => {
    const words = document.createElement("p");
    words.textContent = reply.innerText;
    return words;
  }));
  document.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  byId("scroller").scrollTop = 0;
  if (!hasKeyboard) showStartOf(replies[0]);
}

// A summary may be taller than a phone, and is read from its top.
function showStartOf(reply) {
  const hidden = byId("scroller").getBoundingClientRect().top - (reply?.getBoundingClientRect().top ?? Infinity);
  if (hidden > 0 && reply.querySelector(".list")) reply.scrollIntoView();
}

// On a touch screen, focusing the box would cover the choices with the keyboard.
function refocus() {
  const canType = !byId("composer").hidden && (hasKeyboard || !byId("controls").querySelector(".button, .drop"));
  (canType ? byId("text") : (byId("outcome") ?? byId("scroller"))).focus({ preventScroll: true });
}

function showWaiting(words) {
  const waiting = byId("waiting").content.cloneNode(true).firstElementChild;
  const bubble = waiting.querySelector(".person");
  if (words) bubble.textContent = words;
  else bubble.remove();
  byId("controls").before(waiting);
  byId("scroller").scrollTop = 0;
  return waiting;
}

async function send(form, submitter, files) {
  if (isSending) return;
  const data = new FormData(form, submitter);
  for (const file of files ?? []) data.append("file", file);
  const typed = form.id === "composer" ? byId("text").value : "";
  if (form.id === "composer" && !typed.trim()) return;
  if (data.getAll("file").some((file) => file.size > form.dataset.limit)) {
    byId("notice").textContent = form.dataset.tooLarge;
    form.reset();
    return;
  }

  isSending = true;
  if (byId("answers").matches(":popover-open")) byId("answers").hidePopover();
  const waiting = showWaiting(form.matches(".private") ? "" : typed);
  if (typed) byId("text").value = "";
  const body = form.enctype === "multipart/form-data" ? data : new URLSearchParams(data);
  const answer = await fetchPage(form.action, { method: "POST", body }, RETRY_PAUSES);
  waiting.remove();
  isSending = false;
  if (typed && !answer?.response.ok) byId("text").value = typed + byId("text").value;
  if (answer) show(answer);
  else byId("notice").textContent = byId("notice").dataset.offline;
  if (form.id !== "composer" && answer?.response.ok && byId("composer")) refocus();
}

// A reviewer may have acted, or the person may have gone on in another tab.
async function catchUp() {
  if (isSending || document.hidden || !byId("messages")) return;
  const before = seen();
  const answer = await fetchPage(byId("composer").action, {}, []);
  if (!answer || isSending || !byId("messages") || seen() !== before) return;
  const [outcome, next] = [byId("outcome"), byId("outcome", answer.page)];
  if (answer.page.querySelector("[name=seen]")?.value !== before) show(answer);
  // A request passes from one step to the next without a message.
  else if (outcome && next && !outcome.isEqualNode(next)) outcome.replaceChildren(...next.childNodes);
}

document.addEventListener("submit", (event) => {
  event.preventDefault();
  send(event.target, event.submitter);
});

document.addEventListener("keydown", (event) => {
  const isPlainEnter = event.key === "Enter" && !event.shiftKey && !event.isComposing;
  if (isPlainEnter && hasKeyboard && event.target.matches("textarea#text")) {
    event.preventDefault();
    event.target.form.requestSubmit();
  }
});

document.addEventListener("change", ({ target }) => {
  if (target.type === "file" && target.files.length > 0) target.form.requestSubmit();
});

for (const type of ["dragover", "dragleave", "drop"]) {
  document.addEventListener(type, (event) => {
    const form = byId("upload");
    if (!form || !event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    form.classList.toggle("dragging", type === "dragover");
    if (type !== "drop") return;
    form.reset();
    send(form, null, event.dataTransfer.files);
  });
}

// The sheet is not modal, so it gives way when focus moves behind it.
document.addEventListener("focusin", ({ target }) => {
  const sheet = byId("answers");
  if (sheet?.matches(":popover-open") && !target.closest("#answers, #open-answers")) sheet.hidePopover();
});

document.addEventListener("toggle", ({ target }) => {
  if (!target.open) return;
  target.querySelector("textarea")?.focus();
  target.scrollIntoView({ block: "nearest" });
}, true);

document.addEventListener("visibilitychange", catchUp);
addEventListener("online", catchUp);
setInterval(catchUp, POLL_EVERY);
