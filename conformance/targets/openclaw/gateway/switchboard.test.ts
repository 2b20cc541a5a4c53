import { expect, test, vi } from "vitest";
import { newMark, Switchboard } from "./switchboard.js";

function connected(count) {
  const switchboard = new Switchboard();
  const lines = Array.from({ length: count }, () => {
    const line = { mark: newMark(), fetch: vi.fn(async () => new Response()), onDoubt: vi.fn() };
    switchboard.connect(line.mark, line);
    return line;
  });
  const post = (body, path = "/v1/messages") =>
    switchboard.fetch(new Request(`https://provider.invalid${path}`, { method: "POST", body }));
  const calls = (name) => lines.map((line) => line[name].mock.calls.length);
  return { lines, post, calls };
}

test("a request goes to the scenario that it names", async () => {
  const { lines, post, calls } = connected(3);
  await post(`chat ${lines[1].mark}-6669, session ${lines[1].mark}`);
  expect([calls("fetch"), calls("onDoubt")]).toEqual([
    [0, 1, 0],
    [0, 0, 0],
  ]);
});

test("a late request of a scenario that is over goes to nobody", async () => {
  const { post, calls } = connected(1);
  expect(await post(`chat ${newMark()}`)).toBeUndefined();
  expect(calls("fetch")).toEqual([0]);
});

test("a request that names nobody goes to a scenario that plays alone", async () => {
  const { post, calls } = connected(1);
  await post("{}");
  expect(calls("fetch")).toEqual([1]);
});

test("a model call that could be of several scenarios goes to none, and each is told", async () => {
  const { lines, post, calls } = connected(3);
  await post("{}", "/api/show");
  await post("{}");
  await post(`${lines[0].mark} ${lines[2].mark}`);
  expect([calls("fetch"), calls("onDoubt")]).toEqual([
    [0, 0, 0],
    [2, 1, 2],
  ]);
});
