/** The latest reviews, kept in the browser's database. Where that is forbidden, they last until the page is closed. */

import type { Study } from "./study.js";

const STORE = "studies";
const MOST_KEPT = 12;
const inMemory = new Map<string, Study>();
let database: Promise<IDBDatabase> | undefined;

function answerTo<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function ask<T>(question: (store: IDBObjectStore) => IDBRequest<T>): Promise<T | undefined> {
  try {
    if (!database) {
      const opening = indexedDB.open("nard-reviews", 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore(STORE, { keyPath: "id" });
      database = answerTo(opening);
    }
    return await answerTo(question((await database).transaction(STORE, "readwrite").objectStore(STORE)));
  } catch {
    return undefined;
  }
}

export async function find(id: string): Promise<Study | undefined> {
  return inMemory.get(id) ?? (await ask<Study>((store) => store.get(id)));
}

/** The newest first. */
export async function recent(): Promise<Study[]> {
  const stored = (await ask<Study[]>((store) => store.getAll())) ?? [...inMemory.values()];
  return stored.sort((one, other) => other.opened - one.opened);
}

export async function keep(study: Study): Promise<void> {
  inMemory.set(study.id, study);
  await ask((store) => store.put(study));
  for (const { id } of (await recent()).slice(MOST_KEPT)) {
    inMemory.delete(id);
    await ask((store) => store.delete(id));
  }
}
