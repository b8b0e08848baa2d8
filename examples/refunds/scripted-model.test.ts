import { call } from "@countersign/testkit";
import { expect, test } from "vitest";
import { scriptedSupport } from "./scripted-model.ts";

const order = { id: "1002", item: "Espresso machine", total: 900, refundable: 850 };
const user = (content) => ({ role: "user", content });
const result = (value) => ({ role: "tool", content: JSON.stringify(value) });
const reply = (...messages) => scriptedSupport({ messages });

test.each([
  ["Refund $20 of order 1002", 20],
  ["order #1002 broke, please refund 1,200.50 dollars", 1200.5],
  ["Order 1002 came 3 days late, refund me $15.", 15],
  ["Order 1002 came 3 days late, I want my money back", 850],
  ["refund 40 on order 1002", 40],
  ["Refund order 1002", 850],
])("%s", (asked, amount) => {
  expect(reply(user(asked))).toEqual(call("get_order", { order_id: "1002" }));
  expect(reply(user(asked), result(order))).toEqual(
    call("refund_order", { order_id: "1002", amount }),
  );
});

test("it refunds only when asked to, and says what it is when lost", () => {
  expect(reply(user("Where is order 1002?"), result(order))).toMatch(/^Order 1002: Espresso/);
  expect(reply(user("I want a refund"))).toEqual(call("list_orders"));
  expect(reply(user("Hello"))).toMatch(/scripted/);
});

test("it reports the amount that was refunded, also after a notice of an edit", () => {
  const made = result({ id: "re_1", amount: 150 });
  const notice = user("[Notice from the runtime] An approver changed the amount.");
  expect(reply(user("Refund $400 of order 1002"), result(order), made, notice)).toMatch(/of \$150/);
});
