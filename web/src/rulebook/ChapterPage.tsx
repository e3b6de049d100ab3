import "./figures.css";
import { useRef, useState } from "preact/hooks";
import type { Illustration } from "../games/book";
import { rulePath } from "../shared/rules";
import { locale, t } from "../shared/text";
import type { Language } from "../shared/text/language";
import { CopyButton } from "../shared/ui/CopyButton";
import { IconButton } from "../shared/ui/Icon";
import { Outline } from "./Contents";
import type { Chapter, Section } from "./chapter";
import { Link } from "./Link";
import { marked, Prose } from "./Prose";
import { PICTURES } from "./parts";
import type { Findings } from "./search";

function Figure({ picture: { Art, caption } }: { picture: Illustration }) {
  return (
    <figure>
      <Art />
      <figcaption>{caption[locale() as Language]}</figcaption>
    </figure>
  );
}

function Address({ address }: { address: string }) {
  const field = useRef<HTMLInputElement>(null);
  const link = location.origin + rulePath(address);
  return (
    <div class="joined">
      <input ref={field} type="text" readOnly value={link} aria-label={t("rulebook.link")} />
      <CopyButton text={link} select={() => field.current?.select()} />
    </div>
  );
}

function Part({ section, sought }: { section: Section; sought?: Findings["sought"] }) {
  const { address, depth, title, body } = section;
  const [sharing, setSharing] = useState(false);
  const Heading = `h${depth + 1}` as "h2";
  // A picture follows the opening paragraph, which says what it is of.
  const lead =
    body.findIndex((block) => typeof block !== "string" && block.tag === "p") === 0 ? 1 : 0;
  return (
    <section data-address={address}>
      <header>
        <Heading tabIndex={-1}>{marked(title, sought)}</Heading>
        <IconButton icon="link" label={t("rulebook.link")} onClick={() => setSharing(!sharing)} />
      </header>
      {sharing && <Address address={address} />}
      <Prose body={body.slice(0, lead)} sought={sought} />
      {PICTURES.filter(({ rule }) => rule === address).map((picture, index) => (
        <Figure key={index} picture={picture} />
      ))}
      <Prose body={body.slice(lead)} sought={sought} />
    </section>
  );
}

interface Props {
  chapter: Chapter;
  /** The section that was asked for, in which what was sought is marked. */
  address: string;
  sought?: Findings["sought"];
}

export function ChapterPage({ chapter, address, sought }: Props) {
  return (
    <article class="prose">
      <Link to={chapter[0].address} class="running-head">
        {chapter[0].title}
      </Link>
      {chapter.map((section) => (
        <>
          <Part
            key={section.address}
            section={section}
            sought={section.address === address ? sought : undefined}
          />
          {section.depth === 1 && <Outline chapter={chapter} />}
        </>
      ))}
    </article>
  );
}
