// A stand-in for Mailman 2.1 on loopback: its command address, its posts, and its private archive.
// It keeps Mailman's habits, traps included. Of its wording it has only the phrases that a program can go by.
import { randomBytes } from "node:crypto";
import { createServer } from "node:http";
import { text as textOf } from "node:stream/consumers";
import { simpleParser } from "mailparser";
import { onTestFinished } from "vitest";
import { listen } from "./ports.js";

export const HOST = "lists.example.org";
const NEW_MEMBER = { digest: "off", delivery: "on", myposts: "on", duplicates: "off", reminders: "on" };

const monthOf = (date: Date) =>
  `${date.getUTCFullYear()}-${date.toLocaleString("en", { month: "long", timeZone: "UTC" })}`;
const page = (number: number) => `${String(number).padStart(6, "0")}.html`;
const escaped = (text: string) => text.replace(/^From /gm, ">From ");

function fromLine(sender: string, date: Date) {
  const [day, number, month, year, time] = date.toUTCString().replace(",", "").split(" ");
  return `From ${sender}  ${day} ${month} ${number.replace(/^0/, " ")} ${time} ${year}\n`;
}

function monthlyText({ mail }) {
  const [{ name, address }] = mail.from.value;
  const author = address.replace("@", " at ");
  const body = mail.text.replace(/[^\0-\x7f]/gu, "?").replace(/(\w)@(\w)/g, "$1 at $2");
  const header = `From: ${author} (${name})\nDate: ${mail.date.toUTCString()}\nSubject: ${mail.subject}\nMessage-ID: ${mail.messageId}`;
  return `${fromLine(author, mail.date)}${header}\n\n${escaped(body)}\n`;
}

class List {
  members = new Map<string, { password: string; options: Record<string, string> }>();
  tokens = new Map<string, { address: string; password: string }>();
  withModerator: { address: string; password: string }[] = [];
  posts = [];
  moderated = false;
  welcomes = true;
  /** Whether it takes any notice of command mail. */
  answers = true;
  /** How many posts have been cut out of the mbox since their pages were numbered. */
  cutFromMbox = 0;
  private resultsToday = 0;

  constructor(
    readonly name: string,
    private readonly site,
  ) {}

  get address() {
    return `${this.name}@${HOST}`;
  }

  private get infoPage() {
    return `${this.site.origin}/cgi-bin/mailman/listinfo/${this.name}`;
  }

  private notice(from: string, subject: string, body: string, type = "text/plain") {
    const header = [
      `From: ${this.name}-${from}@${HOST}`,
      `Subject: ${subject}`,
      `Date: ${new Date(this.site.now()).toUTCString()}`,
      `Message-ID: <mailman.${randomBytes(6).toString("hex")}@${HOST}>`,
      "MIME-Version: 1.0",
      `Content-Type: ${type}`,
      "Precedence: bulk",
      "X-Mailman-Version: 2.1.39",
      `List-Id: <${this.name}.${HOST}>`,
      "X-List-Administrivia: yes",
    ];
    this.site.deliver(`${header.join("\n")}\n\n${body}\n`);
  }

  addMember(address: string, password: string, options = {}) {
    this.members.set(address, { password, options: { ...NEW_MEMBER, ...options } });
  }

  private admit({ address, password }) {
    this.addMember(address, password);
    const body = `You have joined. Read about the list at:\n\n  ${this.infoPage}\n\nKeep this password:\n\n  ${password}`;
    if (this.welcomes) this.notice("request", `Welcome to the "${this.name}" mailing list`, body);
  }

  approve() {
    for (const request of this.withModerator.splice(0)) this.admit(request);
  }

  reject(reason: string) {
    this.withModerator = [];
    this.notice("owner", `Request to mailing list ${this.name} rejected`, `The moderator says:\n\n"${reason}"`);
  }

  /** Gives the lines of the results, and whether later commands are run. */
  private run([verb, ...words]: string[], address: string, session): [string[], boolean] {
    const member = this.members.get(address);
    if (verb === "subscribe") {
      if (member) return [["You are already subscribed!"], false];
      const token = randomBytes(20).toString("hex");
      this.tokens.set(token, { address, password: words[0] });
      this.notice("request", `confirm ${token}`, `To join, send this line:\n\n    confirm ${token}`);
      return [[], true];
    }
    if (verb === "confirm") {
      const request = this.tokens.get(words[0]);
      this.tokens.delete(words[0]);
      if (!request) return [["Invalid confirmation string."], false];
      if (this.members.has(request.address)) return [["You are already subscribed."], false];
      if (this.moderated) {
        this.withModerator.push(request);
        return [["Your request has been forwarded to the list moderator for approval."], false];
      }
      this.admit(request);
      return [this.welcomes ? [] : ["Confirmation succeeded"], false];
    }
    if (verb === "info" && this.site.knowsInfo) return [[`More information: ${this.infoPage}`], true];
    if (verb !== "set" && verb !== "password") return [[], false];
    if (!member) return [[`You are not a member of the ${this.name} mailing list`], verb === "set"];
    if (verb === "password") return [[`Your password is: ${member.password}`], false];
    const [option, value] = words;
    if (option === "authenticate") {
      session.isAuthenticated = value === member.password;
      return [session.isAuthenticated ? [] : ["You did not give the correct password"], true];
    }
    if (option === "show")
      return [
        ["Your current option settings:", ...Object.entries(member.options).map((pair) => `    ${pair.join(" ")}`)],
        true,
      ];
    if (!session.isAuthenticated)
      return [["Not authenticated", "Usage:", "set duplicates on", "set reminders off"], true];
    member.options[option] = value;
    return [[`${option} option set`], true];
  }

  async takeCommands(raw: Buffer) {
    const mail = await simpleParser(raw);
    if (!this.answers || mail.headers.has("precedence")) return;
    const [results, session] = [[], {}];
    const subject = /^(?:re: )?((?:confirm|subscribe).*)/i.exec(mail.subject ?? "")?.[1];
    for (const line of [...(subject ? [subject] : []), ...(mail.text ?? "").split("\n")].filter(Boolean)) {
      const [lines, goesOn] = this.run(line.trim().split(/\s+/), mail.from.value[0].address, session);
      results.push(...lines);
      if (!goesOn) break;
    }
    if (results.length === 0 || ++this.resultsToday > 11) return;
    if (this.resultsToday === 11) return this.notice("owner", "Last autoresponse notification for today", "No more.");
    const parts = [
      `Content-Type: text/plain\n\n- Results:\n${results.map((line) => `    ${line}`).join("\n")}\n\n- Done.\n`,
      `Content-Type: message/rfc822\n\n${raw.toString().replaceAll("\r", "")}`,
    ];
    const body = `${parts.map((part) => `--cut\n${part}\n`).join("")}--cut--`;
    this.notice("owner", "The results of your email commands", body, 'multipart/mixed; boundary="cut"');
  }

  /** Archives a post, and gives the list's copy. That goes to the bot if it is a member, unless it is `lost`. */
  async post(written: string | Buffer, { lost = false } = {}) {
    const archive = `${this.site.origin}/cgi-bin/mailman/private/${this.name}/`;
    const added = `List-Id: <${this.name}.${HOST}>\nList-Post: <mailto:${this.address}>\nList-Archive: <${archive}>\n`;
    const raw = added + written.toString().replaceAll("\r", "");
    this.posts.push({ raw, mail: await simpleParser(raw), number: this.posts.length });
    const copy = `${raw}-- \n${this.name} mailing list\n${this.address}\n${this.infoPage}\n`;
    if (!lost && this.members.size > 0) this.site.deliver(copy);
    return copy;
  }

  /** The file at this path in the archive, and whether it is a page. */
  file(path: string): [string, boolean] | undefined {
    const postsOf = (month) => this.posts.filter(({ mail }) => monthOf(mail.date) === month);
    const [, month, rest] = /^(\d{4}-\w+)(.*)$/.exec(path) ?? [];
    if (!path) {
      const months = [...new Set(this.posts.map(({ mail }) => monthOf(mail.date)))].reverse();
      return [
        months.map((one) => `<A href="${one}/date.html">Date</a> <A href="${one}.txt.gz">Text</a>`).join("\n"),
        true,
      ];
    }
    const posts = postsOf(month);
    if (posts.length === 0) return undefined;
    if (rest === ".txt") return [posts.map(monthlyText).join(""), false];
    // Last night's, and so without the newest post.
    if (rest === ".txt.gz") return [posts.slice(0, -1).map(monthlyText).join(""), false];
    if (rest === "/date.html") {
      const byDate = posts.toSorted((one, other) => one.mail.date - other.mail.date);
      return [byDate.map(({ number, mail }) => `<LI><A HREF="${page(number)}">${mail.subject}\n</A>`).join("\n"), true];
    }
    const shown = posts.find(({ number }) => rest === `/${page(number)}`);
    const link = `mailto:${encodeURIComponent(this.address)}?Subject=Re&In-Reply-To=${encodeURIComponent(shown?.mail.messageId)}`;
    return shown && [`<LINK REL="made" HREF="${link}">`, true];
  }

  mbox() {
    const entry = ({ raw, mail }) =>
      `${fromLine(mail.from.value[0].address, mail.date)}X-List-Received-Date: ${mail.date.toUTCString()}\n${escaped(raw)}\n`;
    return this.posts.slice(this.cutFromMbox).map(entry).join("");
  }
}

/** `deliver` is given each mail for the bot. */
export async function startMailman2(names: string[], deliver: (raw: string) => void, now = Date.now) {
  const site = {
    origin: "",
    now,
    deliver,
    lists: {} as Record<string, List>,
    servesMbox: true,
    /** Whether it takes the "info" command. */
    knowsInfo: true,
    /** Where it sends every visitor instead. */
    redirectsTo: "",
    /** The paths asked for, below the folder of private archives. */
    requests: [] as string[],
    /** Takes mail that is sent to any of the lists' addresses. */
    async receive(to: string, raw: Buffer, how = {}) {
      const [, name, isCommand] = /^(.*?)(-request)?@lists\.example\.org$/.exec(to) ?? [];
      await (isCommand ? site.lists[name]?.takeCommands(raw) : site.lists[name]?.post(raw, how));
    },
  };
  for (const name of names) site.lists[name] = new List(name, site);
  const server = createServer(async (request, response) => {
    const form = new URLSearchParams(await textOf(request));
    const answer = (status: number, body: string, isPage = true) =>
      response.writeHead(status, { "content-type": isPage ? "text/html" : "text/plain" }).end(body);
    const asked = request.url.replace("/cgi-bin/mailman/private/", "");
    site.requests.push(asked);
    if (site.redirectsTo) return response.writeHead(307, { location: site.redirectsTo }).end();
    const [, name, isMbox, path] = /^([\w-]+)(\.mbox)?\/(.*)$/.exec(asked) ?? [];
    const list = site.lists[name];
    if (!list || (isMbox && !site.servesMbox)) return answer(404, "No such list");
    if (!form.has("password") || list.members.get(form.get("username"))?.password !== form.get("password"))
      return answer(form.has("submit") ? 401 : 200, '<INPUT TYPE="password" NAME="password">');
    const file = isMbox ? [list.mbox(), false] : list.file(path);
    return file ? answer(200, ...file) : answer(404, "Private archive file not found");
  });
  site.origin = `http://127.0.0.1:${await listen(server)}`;
  onTestFinished(() => void server.close().closeAllConnections());
  return site;
}
