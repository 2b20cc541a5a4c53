import { setImmediate } from "node:timers";
import { setupServer } from "msw/node";
import { afterAll, afterEach, beforeAll } from "vitest";
import type { CapturedRequest } from "../protocol/observation.js";
import type { Answer } from "../protocol/scenario.js";
import { ProviderMock } from "../vendors/provider-mock.js";

export interface MockedProviders {
  /** The model calls of the current test, in order. */
  readonly requests: readonly CapturedRequest[];
  /** Sets the answers to the next model calls, one each. Later calls are answered `ok`. */
  answer(...answers: Omit<Answer, "meanwhile">[]): void;
  /** The MSW server, for handlers of your own. They last for one test. */
  server: ReturnType<typeof setupServer>;
}

/** Answers every provider's API for the tests of this file or `describe` block. Any other request fails. */
export function mockProviders(): MockedProviders {
  const mock = new ProviderMock();
  const server = setupServer(...mock.handlers);
  let requests: CapturedRequest[] = [];

  // MSW keeps a copy of each body for its listeners, and a client that stops reading early waits until that is let go.
  server.events.on("response:mocked", ({ response: { body } }) => {
    setImmediate(() => void (body?.locked === false && body.cancel()));
  });

  // MSW's own "error" strategy lets a request through when its URL looks like that of an asset.
  beforeAll(() => server.listen({ onUnhandledFrame: ({ defaults }) => defaults.error() }));
  afterEach(() => {
    server.resetHandlers();
    mock.script([]);
    mock.takeRequests();
    requests = [];
  });
  afterAll(() => server.close());

  return {
    get requests() {
      return (requests = [...requests, ...mock.takeRequests()]);
    },
    answer: (...answers) => mock.script(answers),
    server,
  };
}
