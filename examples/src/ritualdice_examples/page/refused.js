/** A request that a host turned down, or could not finish. */
export class Refused extends Error {
  /** @param {{code: string, message: string, field?: string | null}} problem */
  constructor({ code, message, field = null }) {
    super(message);
    this.code = code;
    this.field = field;
  }
}
