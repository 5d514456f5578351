
// Steps through the game. It knows no rules: each turn lists the parts of its position, and names its neighbours.
const viewer = document.getElementById("viewer");
const text = document.querySelector("article");
const turns = [...text.querySelectorAll("button")];
const graph = viewer.querySelector(".graph");
const back = turn => turn.dataset.back && document.getElementById(turn.dataset.back);
const next = turn => turn.dataset.next && document.getElementById(turn.dataset.next);
const mainLine = [];
for (let turn = turns[0]; turn; turn = next(turn)) mainLine.push(turn);
let current = turns[0];

function uses(ids) {
  return ids.map(id => `<use href="#${id}"/>`).join("");
}

function tower([square, width, height, ...ids]) {
  return `<div class="tower"><svg viewBox="0 0 ${width} ${height}" style="--width:${width}">${uses(ids)}</svg>${square}</div>`;
}

// The turn of the main line at which this one's variation starts.
function fork(turn) {
  while (!mainLine.includes(turn)) turn = back(turn);
  return turn;
}

// The one before or after this, among those that could be played in its place.
function alternative(step) {
  const main = back(current) && next(back(current));
  const others = turns.filter(turn => turn.dataset.back === current.dataset.back && turn !== main);
  const all = main ? [main, ...others] : others;
  return all[(all.indexOf(current) + step + all.length) % all.length];
}

function show(turn) {
  if (!turn) return;
  current.removeAttribute("aria-current");
  (current = turn).setAttribute("aria-current", "step");
  const [board, ...towers] = turn.dataset.parts.split(",").map(list => list.split(" "));
  viewer.querySelector(".board").innerHTML = uses(board);
  viewer.querySelector(".towers").innerHTML = towers.map(tower).join("");
  viewer.querySelector(".position").ariaLabel = document.getElementById("spoken").textContent = turn.textContent;
  graph?.querySelector(".now").setAttribute("d", `M${mainLine.indexOf(fork(turn))} 0V100`);
  for (const [id, target] of Object.entries(targets)) {
    document.getElementById(id).ariaDisabled = !target() || target() === turn;
  }
}

// Shows a turn, and brings it into view with what is said of it.
function go(turn) {
  if (!turn) return;
  show(turn);
  if (turns.includes(document.activeElement)) turn.focus({ preventScroll: true });
  const top = turn.offsetTop - text.scrollTop;
  if (turn === turns[0]) text.scrollTop = 0;
  else if (top < 0 || top > text.clientHeight - 160) text.scrollTop = turn.offsetTop - Math.max(8, (text.clientHeight - 200) / 3);
}

const targets = { first: () => turns[0], back: () => back(current), next: () => next(current), last: () => mainLine.at(-1) };
const keys = {
  Home: targets.first, ArrowLeft: targets.back, ArrowRight: targets.next, End: targets.last,
  ArrowUp: () => alternative(-1), ArrowDown: () => alternative(1),
};

for (const [id, target] of Object.entries(targets)) document.getElementById(id).onclick = () => go(target());
for (const turn of turns) turn.onclick = () => show(turn);

addEventListener("keydown", event => {
  if (!keys[event.key] || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  go(keys[event.key]());
});

graph?.addEventListener("click", event => {
  const { left, width } = graph.getBoundingClientRect();
  go(mainLine[Math.round((event.clientX - left) / width * (mainLine.length - 1))]);
});

let touch;
viewer.querySelector(".board").addEventListener("touchstart", event => {
  touch = event.touches.length === 1 ? event.touches[0] : undefined;
}, { passive: true });
viewer.querySelector(".board").addEventListener("touchend", ({ changedTouches: [end] }) => {
  const [across, down] = touch ? [end.clientX - touch.clientX, end.clientY - touch.clientY] : [0, 0];
  if (Math.abs(across) > Math.max(30, Math.abs(down))) go(across < 0 ? next(current) : back(current));
});

document.documentElement.classList.add("live");
show(current);
