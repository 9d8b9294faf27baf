// The pages import this too.

/** The one refusal that is no news to a visitor. */
export const SIGN_IN = "Sign in with your link, or send your token as a bearer token.";

/** A request with this header is refused, with the code DOUBT, while the server has doubts about it. */
export const ASK_HEADER = "x-cardroom-ask";
export const DOUBT = "doubt";
