import { InputError } from "@explorer/core";

/** The copy inside the Python package lies where npm installs nothing. */
const IS_IN_WHEEL = import.meta.url.includes("/explorer_rl/_js/");

/**
 * Imports a package that an install may lack, and otherwise says how to add it. `purpose` is what needs it.
 * @internal
 */
export async function importOptional<Module>(
  name: string,
  purpose: string,
  load: () => Promise<Module>,
): Promise<Module> {
  try {
    return await load();
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    // A package that is there but lacks one of its own dependencies is broken, which is another matter.
    if (code !== "ERR_MODULE_NOT_FOUND" || !message.includes(`'${name}'`)) throw cause;
    throw new InputError(
      `${purpose} needs the package ${name}, which is not installed.`,
      IS_IN_WHEEL
        ? "The Python package does not carry it. Use the explorer command of a checkout or of npm, which opens the same runs."
        : `Add it beside Explorer: npm install ${name} (with --global if Explorer was installed so).`,
      { cause },
    );
  }
}
