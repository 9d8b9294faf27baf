// The pages import this too.

/** The one refusal that is no news to a visitor. */
export const SIGN_IN = "Sign in with your link, or send your token as a bearer token.";
