// Sends what a person does to Python, and shows what comes back. `ludoteca/page.py` does the rest.

import { download, Python } from "./python.js";

const app = document.querySelector("#app");
// Other pages on this host share the browser's storage.
const PREFIX = `ludoteca:${location.pathname.replace(/index\.html$/, "")}:`;
// This also holds the games while the page is open, if the browser's storage is off or full.
const unsaved = {};

let parts;
let page;
let queue = Promise.resolve();
let latestReply;
let spareWorker;
let workerApart;

function stored() {
  try {
    const ours = Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX));
    const pairs = ours.map(([key, text]) => [key.slice(PREFIX.length), text]);
    return { ...Object.fromEntries(pairs), ...unsaved };
  } catch {
    return { ...unsaved };
  }
}

function store(key, text) {
  try {
    localStorage.setItem(PREFIX + key, text);
    delete unsaved[key];
  } catch {
    unsaved[key] = text;
  }
  document.querySelector("#unsaved").hidden = Object.keys(unsaved).length === 0;
}

function fail(id, error) {
  console.error(error);
  document.querySelector("#loading").hidden = true;
  document.querySelector(id).hidden = false;
}

// Actions take turns, so that each sees the state that the one before it left.
function inTurn(work) {
  queue = queue.then(work).catch((error) => fail("#broken", error));
}

function act(action, files = []) {
  inTurn(() => send(action, files));
}

// The screen may change while a tap waits for its turn. It counts if its button is still offered.
function press(isWanted) {
  inTurn(() => {
    const button = [...app.querySelectorAll("button[data-action]:enabled")].find(isWanted);
    return button && send(JSON.parse(button.dataset.action), []);
  });
}

async function send(action, files) {
  app.setAttribute("aria-busy", "true");
  const request = {
    action,
    stored: stored(),
    address: location.href,
    language: document.documentElement.lang,
    is_working: Boolean(workerApart),
    files: files.map((file) => file.name),
  };
  const contents = await Promise.all(files.map(contentsOf));
  const reply = JSON.parse(await page.call(JSON.stringify(request), contents));
  for (const [key, text] of Object.entries(reply.store)) store(key, text);
  if (reply.html !== null) show(reply);
  if (reply.download) offer(reply.download);
  if (reply.stops_work) workerApart?.end("stopped");
  if (reply.spare) spareWorker ??= newWorker(reply.spare);
  if (reply.work) workApart(reply.work, contents);
  app.removeAttribute("aria-busy");
}

// A file that is too large or cannot be read has no contents, and Python says so.
function contentsOf(file) {
  const isSmall = file.size <= Number(app.querySelector("[data-largest]")?.dataset.largest);
  return isSmall ? file.arrayBuffer().catch(() => undefined) : undefined;
}

function show(reply) {
  const focused = document.activeElement;
  const { selectionStart, selectionEnd } = focused;
  const hadFocus = app.contains(focused) || app.dataset.lostFocus === "true";
  document.documentElement.lang = reply.language;
  document.title = reply.title;
  app.innerHTML = reply.html;
  const kept = stored();
  for (const field of app.querySelectorAll("[data-keep]")) {
    field.value = kept[field.id] ?? field.value;
  }
  // A result that arrives must not take the keyboard from someone who is typing.
  const wanted = focused.matches("textarea") ? null : reply.focus;
  const next = [wanted, focused.id, reply.first_control]
    .map((id) => id && document.getElementById(id))
    .find((element) => element && !element.disabled);
  // While the bots play there may be nothing to focus on, so we try again after them.
  app.dataset.lostFocus = hadFocus && !next;
  if (hadFocus || wanted) next?.focus({ preventScroll: !wanted || next.id === "main" });
  if (next?.id === focused.id && selectionStart) next.setSelectionRange(selectionStart, selectionEnd);
  document.querySelector("#announcer").textContent = reply.announcement;
  // A later action is dropped if any other has changed the screen before its turn.
  latestReply = reply;
  const { later } = reply;
  const goOn = () => inTurn(() => latestReply === reply && send(later.action, []));
  if (later) setTimeout(goOn, later.milliseconds);
}

function offer({ name, text }) {
  const href = URL.createObjectURL(new Blob([text]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(URL.revokeObjectURL, 60_000, href);
}

function newWorker(module) {
  const worker = new Python(parts, module);
  // The error comes again when the worker is called.
  worker.ready.catch(() => {});
  return worker;
}

// Runs someone's code in a worker that has run nothing else, and that is given no saved game.
async function workApart({ module, request, seconds, action }, contents) {
  const worker = spareWorker ?? newWorker(module);
  spareWorker = undefined;
  workerApart?.end("replaced");
  workerApart = worker;
  let limit;
  let result;
  try {
    await worker.ready;
    limit = setTimeout(() => worker.end("hung"), 1000 * seconds);
    result = { ending: "answered", answer: await worker.call(request, contents) };
  } catch (error) {
    result = { ending: error.name };
  }
  clearTimeout(limit);
  worker.end();
  if (workerApart !== worker) return;
  workerApart = undefined;
  act({ ...action, ...result });
}

function submit(form, submitter, files = []) {
  const fields = [...new FormData(form, submitter)].filter(([, value]) => !(value instanceof File));
  act({ ...JSON.parse(form.dataset.action), ...Object.fromEntries(fields) }, files);
}

function listen() {
  app.addEventListener("click", (event) => {
    const action = event.target.closest("button[data-action]")?.dataset.action;
    if (action) press((button) => button.dataset.action === action);
  });
  app.addEventListener("submit", (event) => {
    event.preventDefault();
    submit(event.target, event.submitter);
  });
  app.addEventListener("input", ({ target }) => {
    if ("keep" in target.dataset) store(target.id, target.value);
  });
  app.addEventListener("change", ({ target }) => {
    if (target.files?.length) submit(target.form, null, [...target.files]);
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    const files = [...event.dataTransfer.files];
    if (files.length === 0) return;
    event.preventDefault();
    const field = app.querySelector("input[type=file]");
    if (field) submit(field.form, null, files);
  });
  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.target.matches("textarea, select, input:not([type=file])")) return;
    const key = event.key.toLowerCase();
    press((button) => button.getAttribute("aria-keyshortcuts")?.toLowerCase().split(" ").includes(key));
  });
  // Another tab may have gone on with the same game while this one was out of sight.
  let isStale = false;
  const refresh = () => {
    if (isStale) act({ do: "show" });
    isStale = false;
  };
  addEventListener("storage", () => {
    isStale = true;
  });
  addEventListener("focus", refresh);
  app.addEventListener("pointerenter", refresh);
  addEventListener("hashchange", () => {
    scrollTo(0, 0);
    act({ do: "show", arrived: "yes" });
  });
}

for (const link of document.querySelectorAll("a.reload")) {
  link.addEventListener("click", (event) => {
    event.preventDefault();
    location.reload();
  });
}
const asked = new URLSearchParams(location.search).get("lang");
document.documentElement.lang = (asked ?? stored().language ?? navigator.language).toLowerCase();
try {
  const progress = document.querySelector("#loading progress");
  parts = await download((share) => {
    progress.value = share;
  });
  progress.removeAttribute("value");
  page = new Python(parts, "ludoteca.page");
  await page.ready;
  listen();
  act({ do: "show" });
  await queue;
  document.querySelector("#loading").hidden = true;
} catch (error) {
  fail(parts ? "#broken" : "#not-downloaded", error);
}
