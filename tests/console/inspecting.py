"""What must hold of any screen, whatever is on it."""

from pathlib import Path

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"

LAYOUT_FAULTS = """() => {
  const faults = [...document.querySelectorAll(".problem")].map((each) => each.textContent);
  const named = (each) =>
    `${each.tagName}.${each.getAttribute("class")} "${each.ariaLabel ?? each.textContent.slice(0, 30)}"`;
  const page = document.documentElement;
  if (page.scrollWidth > page.clientWidth) faults.push("the page scrolls sideways");
  if (document.querySelector(".match") && page.scrollHeight > page.clientHeight) faults.push("the page scrolls");
  let above = 0;
  for (const part of document.querySelectorAll(".top-bar, .table, .own-things:has(button), .dock")) {
    const { top, bottom, height } = part.getBoundingClientRect();
    if (top < above - 1 || bottom > innerHeight + 1 || height < 30)
      faults.push(`${named(part)} is covered or out of view`);
    above = bottom;
  }
  // As in WCAG 2.5.8, a word within a sentence may be narrower, and a box counts with its label.
  const targets = "button, a, select, input, [role=button]";
  for (const target of document.querySelectorAll(targets)) {
    const { width, height } = (target.closest("label") ?? target).getBoundingClientRect();
    const least = target.matches(".inline") ? height : Math.min(width, height);
    if (width > 0 && least < 23.9) faults.push(`${named(target)} is ${width} by ${height}`);
  }
  return faults;
}"""

_OUT_OF_VIEW = """() => [
  ...[...document.querySelectorAll(":is(.table, .own-things) button")].filter((button) => {
    const [inner, outer] = [button, button.closest("section")].map((each) => each.getBoundingClientRect());
    const isOutside = inner.bottom > outer.bottom + 1 || inner.right > outer.right + 1 || inner.left < outer.left - 1;
    return inner.width && isOutside;
  }),
  ...[...document.querySelectorAll(".table, .own-things, .battle .plate")]
    .filter((part) => part.scrollWidth > part.clientWidth || part.scrollHeight > part.clientHeight + 1),
].map((each) => `${each.className} ${each.textContent.slice(0, 30)}`)"""

_AXE_FAULTS = """async () => {
  // Preloading would write styles into the page, which its policy forbids.
  const { violations } = await axe.run({ preload: false, resultTypes: ["violations"] });
  return violations
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 200)} ${node.failureSummary}`));
}"""


def layout_faults(visitor):
    """Any error message, page scroll, part of a match's screen that is out of view, or target under 24 pixels."""
    return visitor.page.evaluate(LAYOUT_FAULTS)


def out_of_view(visitor):
    """Whatever of a card game's table or hand one would have to scroll to."""
    return visitor.page.evaluate(_OUT_OF_VIEW)


def accessibility_faults(visitor):
    """What axe-core calls serious or critical, in each theme."""
    page, faults = visitor.page, []
    if page.evaluate("typeof axe") == "undefined":
        page.evaluate(AXE.read_text())
    for theme in ("dark", "light"):
        page.evaluate("(theme) => void (document.documentElement.dataset.theme = theme)", theme)
        faults += [f"{theme}: {fault}" for fault in page.evaluate(_AXE_FAULTS)]
    return faults
