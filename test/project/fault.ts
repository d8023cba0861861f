/** Loaded before the command: kills the process when it is about to rename a file to FAULT_TARGET. */

import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";

const rename = fs.renameSync;
fs.renameSync = (from, to) => {
  if (`${to}`.endsWith(process.env.FAULT_TARGET)) process.kill(process.pid, "SIGKILL");
  rename(from, to);
};
syncBuiltinESMExports();
