import { Seat } from "nard";
import "nard/board";
import { useEffect, useState, useSyncExternalStore } from "react";
import { createRoot } from "react-dom/client";

const TERMS = { rules: "long-nardy", length: 1, clock: { turn: 60_000 } };

interface Me {
  name: string;
  coins: number;
  ticket: string;
}

/** Null if nobody is signed in. */
async function getMe(): Promise<Me | null> {
  const response = await fetch("me");
  return response.status === 401 ? null : response.json();
}

/** The seat calls this whenever it needs a fresh ticket. */
const ticket = async (): Promise<string> => (await getMe())?.ticket ?? "";

/** The server knows each player's tables, so he finds his match again after a reload, or on another device. */
async function unfinishedSeat(): Promise<Seat | null> {
  const response = await fetch("nard/api/tables?limit=1", { headers: { Authorization: `Bearer ${await ticket()}` } });
  const [table] = (await response.json()).tables;
  return ["waiting", "playing"].includes(table?.state) ? new Seat(table.links[table.seat], { ticket }) : null;
}

function hasEnded({ session: { view } }: Seat): boolean {
  return !!view.result?.last || view.online?.connection === "closed";
}

function Game({ me }: { me: Me }) {
  const [seat, setSeat] = useState<Seat | null>();
  useEffect(() => void unfinishedSeat().then(setSeat, () => setSeat(null)), []);
  useEffect(() => () => seat?.close(), [seat]);
  const isFree = useSyncExternalStore(
    (changed) => seat?.session.listen(changed) ?? (() => {}),
    () => (seat ? hasEnded(seat) : seat === null),
  );
  return (
    <>
      <header>
        <span>
          {me.name} has {me.coins} coins
        </span>
        {isFree && <button onClick={() => setSeat(Seat.queue("nard/", TERMS, { ticket }))}>Find a match</button>}
      </header>
      {seat && (
        <nard-board
          session={seat.session}
          tools="leave"
          onnard-new-game={(event) => (event.preventDefault(), setSeat(null))}
        />
      )}
    </>
  );
}

function App() {
  const [me, setMe] = useState<Me | null>();
  const refresh = () => getMe().then(setMe, console.warn);
  useEffect(() => {
    void refresh();
    const timer = setInterval(refresh, 3000);
    return () => clearInterval(timer);
  }, []);

  async function signIn(form: FormData) {
    const body = JSON.stringify({ name: form.get("name") });
    await fetch("sign-in", { method: "POST", headers: { "Content-Type": "application/json" }, body });
    await refresh();
  }

  if (me !== null) return me && <Game me={me} />;
  return (
    <form action={signIn}>
      <input name="name" aria-label="Your name" placeholder="Your name" maxLength={40} required />
      <button>Sign in</button>
    </form>
  );
}

createRoot(document.querySelector("main")!).render(<App />);
