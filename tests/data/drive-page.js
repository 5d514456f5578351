// Works a page as a reader does, and reports what it shows after each step. Boards are numbered as they first come.
{
  const boards = [];
  const log = [];
  const find = selector => document.querySelector(selector);
  const note = step => {
    if (!boards.includes(board.innerHTML)) boards.push(board.innerHTML);
    const isDrawn = [...board.children].every(part => part.getBBox().width > 0);
    log.push(`${step}: ${find("[aria-current]").textContent}, board ${isDrawn && boards.indexOf(board.innerHTML)}, towers ${tray.textContent}`);
  };
  const key = (key, code) => document.body.dispatchEvent(new KeyboardEvent("keydown", { key, code, bubbles: true, cancelable: true }));
  const press = name => (key(name), note(name));
  const click = id => (document.getElementById(id).click(), note(id));
  const tapTurn = words => [...document.querySelectorAll("article button")].find(turn => turn.textContent === words).click();
  const tapAt = (element, clientX, clientY) => element.dispatchEvent(new MouseEvent("click", { clientX, clientY, bubbles: true }));
  const touch = (type, clientX) => {
    const touches = [new Touch({ identifier: 0, target: board, clientX })];
    board.dispatchEvent(new TouchEvent(type, { touches, changedTouches: touches }));
  };

  note("load");
  press("ArrowRight");
  click("next");
  press("ArrowDown");
  touch("touchstart", 200);
  touch("touchend", 100);
  note("swipe");
  press("ArrowRight");
  press("Escape");
  press("ArrowDown");
  click("leave");
  click("mistake");
  press("End");
  tapTurn("d7-d5");
  note("tap");
  click("first");
  key("т", "KeyN");
  note("N");
  click("first");

  // A finger lands a little beside the dot.
  const dot = find("#viewer circle").getBoundingClientRect();
  tapAt(graph, dot.left + dot.width / 2 + 20, dot.top);
  note("dot");

  key("End");
  const { left, top, width } = board.getBoundingClientRect();
  tapAt(board, left + 0.44 * width, top + 0.42 * width);
  const names = [...dialog.querySelectorAll("li")];
  const picture = dialog.querySelector("svg").getBoundingClientRect();
  log.push(`tower ${dialog.querySelector("h2").textContent}: ${names.map(name => name.textContent).join(", ")}`);
  log.push(`readable: ${dialog.open && picture.width > 60 && Math.abs(picture.height / names.length - names[0].offsetHeight) < 4}`);
  dialog.close();

  for (const name of ["PageDown", " "]) {
    text.scrollTop = 0;
    key(name);
    log.push(`scrolls: ${text.scrollTop > 0}`);
  }
  log.push(`room for the text: ${text.clientHeight > 0.4 * innerHeight && document.body.scrollWidth <= innerWidth}`);
  parent.postMessage(log.join("\n"), "*");
}
