import MarkdownIt from "markdown-it";

/** The address in the service of a link within the docs, if it has one. */
type Resolve = (href: string) => string | undefined;

const markdown = new MarkdownIt();

// The service has no files of the docs or of a game's folder. So a link to one that it cannot resolve becomes text.
markdown.core.ruler.push("only-live-links", ({ tokens, env }) => {
  const { resolve } = env as { resolve: Resolve };
  tokens.forEach((block, index) => {
    if (block.type === "heading_open")
      block.attrSet("data-anchor", anchorOf(tokens[index + 1]?.content ?? ""));
    let target: string | undefined;
    block.children &&= block.children.flatMap((token) => {
      if (token.type === "image") return token.children ?? [];
      if (token.type === "link_open") {
        const href = String(token.attrGet("href"));
        target = /^(https?|mailto):/i.test(href) ? href : resolve(href);
        token.attrSet("href", target ?? "");
      }
      return target === undefined && token.type.startsWith("link_") ? [] : token;
    });
  });
});

const anchorOf = (heading: string): string =>
  heading
    .toLowerCase()
    .replace(/[^\w -]/g, "")
    .replaceAll(" ", "-");

/** Any HTML in the text stays text. */
export const htmlOf = (text: string, resolve: Resolve = () => undefined): string =>
  markdown.render(text, { resolve });
