/**
 * Bad input, as opposed to a fault of ours. The message names the cause in English; `code` and
 * `details` let the extension say the same in the user's language, as the text `error_<code>`.
 */
export class InputError extends Error {
  override name = 'InputError';
  readonly code: string;
  readonly details: string[];

  constructor(code: string, message: string, ...details: (string | number)[]) {
    super(message);
    this.code = code;
    this.details = details.map(String);
  }
}
