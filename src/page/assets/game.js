// Steps through the game. It knows no rules: each turn lists the parts of its position, and names its neighbours.
const viewer = document.getElementById("viewer");
const board = viewer.querySelector(".board");
const tray = viewer.querySelector(".towers");
const graph = viewer.querySelector(".graph");
const dialog = document.querySelector("dialog");
const text = document.querySelector("article");
const turns = [...text.querySelectorAll("button")];
const back = turn => turn.dataset.back && document.getElementById(turn.dataset.back);
const next = turn => turn.dataset.next && document.getElementById(turn.dataset.next);
const mainLine = [];
for (let turn = turns[0]; turn; turn = next(turn)) mainLine.push(turn);
const places = new Map(mainLine.map((turn, place) => [turn, place]));
const mistakes = mainLine.filter(turn => turn.classList.contains("blamed"));
// A tap on the graph that is no more pixels than this from a mistake goes to it.
const REACH = 22;
let current = turns[0];

function uses(ids) {
  return ids.map(id => `<use href="#${id}"/>`).join("");
}

function tower([square, width, height, id]) {
  const picture = `<svg viewBox="0 0 ${width} ${height}" style="--width:${width}">${uses([id])}</svg>`;
  return `<button class="tower" data-square="${square}" data-names="names${id}">${picture}${square}</button>`;
}

// Shows the tower of a button in the tray at full size, with its names.
function openTower(button) {
  if (!button) return;
  dialog.querySelector("h2").textContent = button.dataset.square;
  dialog.querySelector("svg").replaceWith(button.querySelector("svg").cloneNode(true));
  dialog.querySelector("ol").innerHTML = document.getElementById(button.dataset.names).innerHTML;
  dialog.showModal();
  dialog.scrollTop = 0;
}

// The turn of the main line at which this one's variation starts.
function fork(turn) {
  while (!places.has(turn)) turn = back(turn);
  return turn;
}

// The one before or after this, among those that could be played in its place.
function alternative(step) {
  const main = back(current) && next(back(current));
  const others = turns.filter(turn => turn.dataset.back === current.dataset.back && turn !== main);
  const all = main ? [main, ...others] : others;
  return all[(all.indexOf(current) + step + all.length) % all.length];
}

// After the last, it is the first again.
function nextMistake() {
  const here = places.get(fork(current));
  return mistakes.find(turn => places.get(turn) > here) ?? mistakes[0];
}

// The turn that was played in the place of this variation.
function wayOut() {
  return places.has(current) ? undefined : next(fork(current));
}

function show(turn) {
  if (!turn) return;
  current.removeAttribute("aria-current");
  (current = turn).setAttribute("aria-current", "step");
  const [parts, ...towers] = turn.dataset.parts.split(",").map(list => list.split(" "));
  board.innerHTML = uses(parts);
  tray.innerHTML = towers.map(tower).join("");
  tray.scrollTo(0, 0);
  board.ariaLabel = document.getElementById("spoken").textContent = turn.textContent;
  graph?.querySelector(".now").setAttribute("d", `M${places.get(fork(turn))} 0V100`);
  for (const button of viewer.querySelectorAll("nav button")) {
    const target = targets[button.id]();
    button.ariaDisabled = !target || target === turn;
  }
}

// Shows a turn, and brings it into view with what is said of it.
function go(turn) {
  if (!turn) return;
  show(turn);
  if (text.contains(document.activeElement)) turn.focus({ preventScroll: true });
  const top = turn.offsetTop - text.scrollTop;
  if (turn === turns[0]) text.scrollTop = 0;
  else if (top < 0 || top > text.clientHeight - 160) text.scrollTop = turn.offsetTop - Math.max(8, (text.clientHeight - 200) / 3);
}

const targets = {
  first: () => turns[0], back: () => back(current), next: () => next(current), last: () => mainLine.at(-1),
  mistake: nextMistake, leave: wayOut,
};
const keys = {
  Home: targets.first, ArrowLeft: targets.back, ArrowRight: targets.next, End: targets.last,
  ArrowUp: () => alternative(-1), ArrowDown: () => alternative(1), KeyN: nextMistake, Escape: wayOut,
};
// Only the text scrolls, and a browser would not know that until it had the focus.
const pages = { PageUp: -1, PageDown: 1, " ": 1 };

for (const button of viewer.querySelectorAll("nav button")) button.onclick = () => go(targets[button.id]());
for (const turn of turns) turn.onclick = () => show(turn);
tray.onclick = event => openTower(event.target.closest("button"));
dialog.onclick = () => dialog.close();

addEventListener("keydown", event => {
  if (dialog.open || event.altKey || event.ctrlKey || event.metaKey) return;
  const target = keys[event.key] ?? keys[event.code];
  if (pages[event.key] && event.target.localName !== "summary") {
    event.preventDefault();
    text.scrollBy(0, (event.shiftKey ? -0.9 : 0.9) * pages[event.key] * text.clientHeight);
  } else if (target && !event.shiftKey) {
    event.preventDefault();
    go(target());
  }
});

graph?.addEventListener("click", event => {
  const { left, width } = graph.getBoundingClientRect();
  const step = width / (mainLine.length - 1);
  const place = (event.clientX - left) / step;
  const distance = turn => Math.abs(places.get(turn) - place) * step;
  const near = mistakes.filter(turn => distance(turn) <= REACH).sort((one, other) => distance(one) - distance(other));
  go(near[0] ?? mainLine[Math.round(place)]);
});

// A tap on a tower's square opens it too.
board.addEventListener("click", event => {
  const { left, top, width } = board.getBoundingClientRect();
  const scale = board.viewBox.baseVal.width / width;
  const [x, y, side] = viewer.dataset.squares.split(" ").map(Number);
  const [column, row] = [(event.clientX - left) * scale - x, (event.clientY - top) * scale - y].map(it => Math.floor(it / side));
  const square = viewer.dataset.near === "w" ? `${"abcdefgh"[column]}${8 - row}` : `${"hgfedcba"[column]}${row + 1}`;
  openTower(tray.querySelector(`[data-square="${square}"]`));
});

let touch;
board.addEventListener("touchstart", event => {
  touch = event.touches.length === 1 ? event.touches[0] : undefined;
}, { passive: true });
board.addEventListener("touchend", ({ changedTouches: [end] }) => {
  const [across, down] = touch ? [end.clientX - touch.clientX, end.clientY - touch.clientY] : [0, 0];
  if (Math.abs(across) > Math.max(30, Math.abs(down))) go(across < 0 ? next(current) : back(current));
});

// The towers are buttons from here on, so the board alone is the picture.
viewer.querySelector(".position").removeAttribute("role");
viewer.querySelector(".position").removeAttribute("aria-label");
board.setAttribute("role", "img");
document.documentElement.classList.add("live");
show(current);
