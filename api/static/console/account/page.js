// The player's devices, linking another, and their recovery code.

import { mutate } from "../api/commands.js";
import { notice, player } from "../api/player.js";
import { t } from "../language.js";
import { link } from "../route.js";
import { dateAndTime, useSecondsLeft } from "../time.js";
import { ActionButton, CarefulButton, useAction } from "../ui/actions.js";
import { Clock } from "../ui/clock.js";
import { Frame } from "../ui/frame.js";
import { Problem, useQuery, whenLoaded } from "../ui/states.js";
import { html, useState } from "../view.js";
import { LinkForm } from "./link.js";
import { NameForm } from "./naming.js";
import { Recovery } from "./recovery.js";

const DEVICES = "{ myDevices { id name lastUsedAt current } }";
const SECONDS_BETWEEN_LOOKS = 2;

function Device({ device, onRemoved }) {
  const action = useAction();
  async function remove() {
    await mutate("removeDevice", { id: device.id }, "... on Done { ok }");
    if (!device.current) return onRemoved();
    player.set(null);
    notice.set(null);
  }
  const used = device.lastUsedAt ? t("Last used {when}", { when: dateAndTime(device.lastUsedAt) }) : t("Not used lately");
  const [text, question] = device.current
    ? [t("Sign out"), t("To come back you will need your recovery code, or another device.")]
    : [t("Remove"), t("{name} will be signed out.", { name: device.name })];
  return html`<li class="row device">
    <div class="grow"><strong><bdi>${device.name}</bdi></strong><br /><small>${device.current ? t("This device") : used}</small></div>
    <${CarefulButton} action=${action} work=${remove} question=${question} yes=${text}>${text}<//>
    <${Problem} error=${action.error} />
  </li>`;
}

function DeviceCode({ made }) {
  return html`<div class="device-code">
    <img src=${made.qrCode} alt=${t("A QR picture of the link")} />
    <div class="stack">
      <p>${t("Scan this with the other device. Or open this site there, choose Sign in, and type the code.")}</p>
      <p><code>${made.code}</code> <${Clock} deadline=${made.expiresAt} /></p>
    </div>
  </div>`;
}

function Devices() {
  const action = useAction();
  const [[made, setMade], [removals, setRemovals]] = [useState(null), useState(0)];
  const left = useSecondsLeft(made?.expiresAt);
  // While a code is shown the list is read again and again, so that the new device appears.
  const listing = useQuery(DEVICES, {}, `${removals} ${Math.floor(left / SECONDS_BETWEEN_LOOKS)}`);
  const ids = listing.data?.myDevices.map(({ id }) => id).join();
  async function makeCode() {
    setMade({ ...(await mutate("createDeviceCode", {}, "... on DeviceCode { code expiresAt qrCode }")), ids });
  }
  return html`<section class="panel stack" aria-label=${t("Devices")}>
    <h2>${t("Devices")}</h2>
    ${whenLoaded(listing, ({ myDevices }) => html`<ul class="plain">
      ${myDevices.map((device) => html`<${Device} key=${device.id} device=${device} onRemoved=${() => setRemovals(removals + 1)} />`)}
    </ul>`)}
    ${left > 0 && made.ids === ids
      ? html`<${DeviceCode} made=${made} />`
      : ids && html`<div class="row"><${ActionButton} class="primary" action=${action} work=${makeCode}>${t("Link another device")}<//></div>`}
    <${Problem} error=${action.error} />
  </section>`;
}

export function AccountPage() {
  const me = player.get();
  const newcomer = html`<section class="panel stack"><h2>${t("New here?")}</h2><${NameForm} /></section><${LinkForm} />`;
  return html`<${Frame} title=${t("Account")}>
    <div class="narrow stack">
      <h1><bdi>${me?.name ?? t("Sign in")}</bdi></h1>
      ${me && html`<a href=${link("player", me.id)}>${t("Your ratings and recent matches")}</a>`}
      ${me ? html`<${Devices} /><${Recovery} />` : newcomer}
    </div>
  <//>`;
}
