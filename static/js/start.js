// Loads PyScript, which then runs the page's <script type="py">.
import { hooks } from "../../runtime/pyscript/core.js";

// This hook only turns off pyscript.fs in workers, and it would need 'unsafe-eval'.
hooks.worker.onBeforeRunAsync.clear();

hooks.main.onReady.add(({ io }) => {
  // PyScript only logs an error in the page's script, which would leave the page loading for ever.
  const { stderr } = io;
  io.stderr = (error) => {
    stderr(error);
    if (error instanceof Error) canfield.showFault(error);
  };
});
