import { askedBy } from "../../../src/providers/amount.js";
import { describeFields } from "../../reporters/wording.js";
import { isStronger } from "./order.js";
import { groupsOf, namesOf, type RequestCheck } from "./subject.js";

export const off: RequestCheck = {
  id: "request.off",
  faults({ sendings, contract }) {
    const groups = groupsOf(sendings);
    const [sending, ...alike] = groups[0] ?? [];
    // Where nothing varies, there is nothing to tell `off` from.
    if (sending?.level !== "off" || groups.length < 2) return [];
    if (Object.keys(contract.off ?? {}).length > 0) return [];
    // That is an error of the order.
    if (sendings.some((other) => other.level !== "adaptive" && isStronger(sending, other))) return [];
    const { thinks } = askedBy(sending.thinking);
    // A plugin's own fields cannot be read, but they do tell `off` apart.
    const hasOwnSwitch = sendings.every(({ thinking }) => askedBy(thinking).thinks === undefined);
    if (thinks === false || (hasOwnSwitch && alike.length === 0)) return [];
    const same = alike.length > 0 ? `, as ${alike.length > 1 ? "do" : "does"} ${namesOf(alike)}` : "";
    const evidence = `off sends ${describeFields(sending.fields)}${same}.`;
    const fix = "Send the provider's own switch for off, if it has one.";
    return [
      thinks === undefined
        ? {
            severity: "note",
            level: "off",
            message: "off omits the thinking fields, which leaves it to the provider's default",
            evidence,
            fix,
          }
        : {
            severity: "warning",
            level: "off",
            message: "off still asks for reasoning",
            evidence,
            fix: `${fix} If the model cannot stop thinking, do not offer off.`,
          },
    ];
  },
};
