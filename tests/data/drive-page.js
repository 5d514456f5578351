// Works a page as a reader does, and writes down what it shows after each step. Boards are numbered as they first come.
{
  const [board, boards, log] = [document.querySelector("#viewer .board"), [], []];
  const note = step => {
    if (!boards.includes(board.innerHTML)) boards.push(board.innerHTML);
    const isDrawn = [...board.children].every(part => part.getBBox().width > 0);
    const turn = document.querySelector("[aria-current]").textContent;
    const towers = document.querySelector("#viewer .towers").textContent;
    log.push(`${step}: ${turn}, board ${isDrawn && boards.indexOf(board.innerHTML)}, towers ${towers}`);
  };
  const press = key => (document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true })), note(key));
  const click = id => (document.getElementById(id).click(), note(id));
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
  press("End");
  [...document.querySelectorAll("button")].find(turn => turn.textContent === "d7-d5").click();
  note("tap");
  click("first");
  document.body.appendChild(document.createElement("pre")).textContent = log.join("\n");
}
