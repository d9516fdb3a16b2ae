// Runs in workerd, around the real precompute bundle.
import worker, { BuildWorkflow as RealWorkflow } from "./worker.js";

export default worker;

/** The binding, with writes that fail while `broken()` says so. */
function fragile(binding, broken) {
  return new Proxy(binding, {
    get: (target, name) =>
      name === "put" && broken() ? () => Promise.reject(new Error("injected failure")) : target[name].bind(target),
  });
}

export class BuildWorkflow extends RealWorkflow {
  async run(event, step) {
    const { STORE, POINTER } = this.env;
    const { alwaysAt, everyStep } = await (await STORE.get("test/failure.json")).json();
    let broken = false;
    let steps = 0;
    this.env = { ...this.env, STORE: fragile(STORE, () => broken), POINTER: fragile(POINTER, () => broken) };
    const failing = (name, config, work) => {
      const always = steps++ === alwaysAt;
      let attempts = 0;
      return step.do(name, config, async () => {
        attempts++;
        broken = always || (everyStep && attempts === 1);
        const result = await work();
        if (always || (everyStep && attempts <= 2)) throw new Error("injected failure");
        return result;
      });
    };
    return super.run(event, { do: failing });
  }
}
