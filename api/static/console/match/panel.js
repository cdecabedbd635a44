// The log, the guide, the match's particulars, its review and the forms: beside the table, or on a phone as a sheet over it.

import { Guide } from "../guide/guide.js";
import { t } from "../language.js";
import { ForkingForm, mayFork } from "../review/forking.js";
import { hasReview } from "../review/loading.js";
import { Review } from "../review/review.js";
import { CorrectingForm, mayCorrect } from "../scribe/correcting.js";
import { GoingBackForm } from "../scribe/going-back.js";
import { isScribe } from "../scribe/role.js";
import { store, useStore } from "../store.js";
import { Icon } from "../ui/icons.js";
import { Tabs } from "../ui/tabs.js";
import { html, useEffect, useRef, useState } from "../view.js";
import { RaisingForm, mayDispute } from "./disputes/raising.js";
import { RulingForm, mayRule } from "./disputes/ruling.js";
import { Log } from "./log.js";
import { guidesRead } from "./news.js";
import { Particulars } from "./particulars.js";

/** styles/match.css has the same width. */
const narrow = matchMedia("(max-width: 60rem)");
const isNarrow = store(narrow.matches);
narrow.addEventListener("change", () => isNarrow.set(narrow.matches));

export function usePanel() {
  const [[tab, setTab], [isOpen, setOpen]] = [useState("log"), useState(false)];
  const isSheet = useStore(isNarrow);
  function open(wanted) {
    setTab(wanted);
    setOpen(true);
  }
  return { tab, isCovering: isSheet && isOpen, isShown: !isSheet || isOpen, open, close: () => setOpen(false) };
}

function disputeForm(page) {
  if (mayRule(page)) return RulingForm;
  return page.pacing.isReplay && mayDispute(page) ? (isScribe(page.match) ? GoingBackForm : RaisingForm) : null;
}

/** The keyboard goes into the sheet, and afterwards back to where it was. */
function useFocusWithin(isCovering) {
  const [sheet, before] = [useRef(), useRef(null)];
  if (!isCovering || !before.current) before.current = document.activeElement;
  useEffect(() => {
    if (!isCovering) return undefined;
    const opener = before.current;
    sheet.current.querySelector("[aria-selected=true]").focus();
    return () => opener?.focus();
  }, [isCovering]);
  return sheet;
}

export function Panel({ page }) {
  const { game, panel } = page;
  const [sheet, DisputeForm] = [useFocusWithin(panel.isCovering), disputeForm(page)];
  const tabs = {
    log: t("Log"),
    guide: t("Guide"),
    match: t("Match"),
    ...(DisputeForm && { dispute: page.match.scribe ? t("Go back") : t("Dispute") }),
    ...(mayCorrect(page) && { correct: t("Correct") }),
    ...(hasReview(page) && { review: t("Review") }),
    ...(panel.tab === "fork" && mayFork(page) && { fork: t("Fork") }),
  };
  const current = panel.tab in tabs ? panel.tab : "log";
  useEffect(() => {
    if (current === "guide" && !guidesRead.get().includes(game.id)) guidesRead.set([...guidesRead.get(), game.id]);
  }, [current]);
  if (!panel.isShown) return null;
  const Body = { log: Log, match: Particulars, dispute: DisputeForm, correct: CorrectingForm, review: Review, fork: ForkingForm }[current];
  const closing = panel.isCovering && html`<button class="quiet" aria-label=${t("Close")} onClick=${panel.close}><${Icon} name="close" /></button>`;
  return html`<aside class="side-panel" ref=${sheet}>
    <${Tabs} label=${t("Log and menu")} tabs=${tabs} current=${current} onChange=${panel.open} after=${closing}>
      ${Body ? html`<${Body} page=${page} />` : html`<${Guide} game=${game} />`}
    <//>
  </aside>`;
}
