// Getting a token for this browser: for a new account, or by a code for one that exists.

import { t } from "../language.js";
import { kept } from "../store.js";
import { mutate, randomHex } from "./commands.js";
import { notice, player } from "./player.js";

const REGISTERED = "... on Registered { token recoveryCode player { id name } }";
const BROWSERS = { Edg: "Edge", Firefox: "Firefox", Chrome: "Chrome", Safari: "Safari" };
const SYSTEMS = { iPhone: "iPhone", iPad: "iPad", Android: "Android", Windows: "Windows", Macintosh: "Mac", Linux: "Linux" };

/** `{player, code}` while its owner has yet to put it somewhere safe. */
export const unsavedRecoveryCode = kept("unsavedRecoveryCode", null);
/** It outlives a reload, so that asking again after a lost answer gets the same account. */
const commandId = kept("signingIn", null);

/** Such as "Firefox, Android". */
export function usualDeviceName() {
  const found = [BROWSERS, SYSTEMS].map((names) => Object.entries(names).find(([sign]) => navigator.userAgent.includes(sign))?.[1]);
  return found.filter(Boolean).join(", ") || t("Browser");
}

export const register = (name) => signIn("register", { name, deviceName: usualDeviceName() });
export const linkDevice = (code, name) => signIn("linkDevice", { code, name });

async function signIn(mutation, given) {
  commandId.set(commandId.get() ?? randomHex());
  const { player: account, token, recoveryCode } = await mutate(mutation, { ...given, commandId: commandId.get() }, REGISTERED);
  unsavedRecoveryCode.set(recoveryCode && { player: account.id, code: recoveryCode });
  notice.set(null);
  player.set({ ...account, token });
  commandId.set(null);
}
