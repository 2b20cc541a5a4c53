import { faulty } from "./faulty.js";
import { hosted } from "./hosted.js";
import { seeded } from "./seeded.js";

// Each model has one fault or one unusual setup, so that one gateway can show them all.
export default {
  id: "faulty",
  register(api) {
    for (const provider of [faulty, seeded, hosted]) api.registerProvider(provider);
  },
};
