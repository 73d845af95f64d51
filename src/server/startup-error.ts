/** A reason not to start that the person at the terminal can mend. Its message is shown without a stack. */
export class StartupError extends Error {}
