import { setImmediate as yieldToOthers } from "node:timers/promises";
import { clip } from "@countersign/core";
import { Parser } from "htmlparser2";

interface Link {
  text: string;
  url: string;
}

const MAX_LINKS = 100;
/** The parser's work for each tag grows with both of these, so a page is cut where it passes one. */
const MAX_DEPTH = 1000;
const MAX_FOREIGN_ELEMENTS = 10_000;
const FOREIGN = /^(svg|math|m[ions]|mtext|annotation-xml|foreignobject|desc|title)$/i;
const CHARS_PER_SLICE = 16_384;
const UNREAD = /^(script|style|noscript|template|svg|iframe|canvas|object|select)$/;
const BLOCK =
  /^(address|article|aside|blockquote|br|dd|div|dl|dt|figcaption|footer|form|h[1-6]|header|hr|li|main|nav|ol|p|pre|section|table|tr|ul)$/;
const HIDING_STYLE = /display\s*:\s*none|visibility\s*:\s*hidden/i;

/** The text that a person would see on a page, and where its links lead. */
export async function readHtml(html: string, url: URL) {
  const lines: string[] = [];
  const links = new Map<string, Link>();
  /** What is in force inside each open element. */
  const open: { hidden: boolean; pre: boolean; link?: Link | undefined }[] = [];
  let title = "";
  let inTitle = false;
  let line = "";
  let foreignElements = 0;
  let truncated = false;

  const endLine = (pre: boolean) => {
    const text = pre ? line.trimEnd() : collapseSpaces(line);
    if (text) lines.push(text);
    line = "";
  };
  const linkTo = (href: string | undefined): Link | undefined => {
    const target =
      href && !href.startsWith("#") && links.size < MAX_LINKS && URL.parse(href, url.href);
    if (!target || !/^https?:$/.test(target.protocol)) return undefined;
    if (links.has(target.href) || target.href.length > 2048) return undefined;
    const link = { text: "", url: target.href };
    links.set(link.url, link);
    return link;
  };

  const parser = new Parser({
    onopentag(name, attributes) {
      const outer = open.at(-1) ?? { hidden: false, pre: false };
      const hidden =
        outer.hidden ||
        UNREAD.test(name) ||
        "hidden" in attributes ||
        HIDING_STYLE.test(attributes.style ?? "");
      const link = name === "a" && !hidden ? linkTo(attributes.href) : outer.link;
      open.push({ hidden, pre: outer.pre || name === "pre", link });
      if (FOREIGN.test(name)) foreignElements++;
      truncated ||= open.length > MAX_DEPTH || foreignElements > MAX_FOREIGN_ELEMENTS;
      inTitle = name === "title" && !hidden;
      if (BLOCK.test(name)) endLine(outer.pre);
      else if ((name === "td" || name === "th") && line) line += " | ";
    },
    ontext(text) {
      const within = open.at(-1);
      if (inTitle) title += text;
      else if (!within?.hidden) {
        line += text;
        if (within?.link) within.link.text += text;
      }
    },
    onclosetag(name) {
      const closed = open.pop();
      inTitle = false;
      if (BLOCK.test(name)) endLine(closed?.pre ?? false);
    },
  });
  for (let at = 0; at < html.length && !truncated; at += CHARS_PER_SLICE) {
    parser.write(html.slice(at, at + CHARS_PER_SLICE));
    await yieldToOthers();
  }
  if (!truncated) parser.end();
  endLine(false);

  return {
    ...(truncated ? { truncated } : {}),
    title: clip(collapseSpaces(title), 300),
    text: lines.join("\n"),
    links: [...links.values()].map((link) => ({
      ...link,
      text: clip(collapseSpaces(link.text), 200),
    })),
  };
}

function collapseSpaces(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}
