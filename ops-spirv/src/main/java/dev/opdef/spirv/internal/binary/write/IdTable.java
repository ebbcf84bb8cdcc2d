package dev.opdef.spirv.internal.binary.write;

import org.jspecify.annotations.Nullable;

/** Ids by the identity of an object, without boxing. */
final class IdTable {
  private @Nullable Object[] keys = new Object[64];
  private int[] ids = new int[64];
  private int size;

  /** Returns the id of a key, or 0. */
  int get(Object key) {
    return ids[slotOf(key)];
  }

  void put(Object key, int id) {
    int slot = slotOf(key);
    size += keys[slot] == null ? 1 : 0;
    keys[slot] = key;
    ids[slot] = id;
    if (size * 2 > keys.length) {
      grow();
    }
  }

  private int slotOf(Object key) {
    int mask = keys.length - 1;
    int slot = System.identityHashCode(key) & mask;
    while (keys[slot] != null && keys[slot] != key) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  private void grow() {
    @Nullable Object[] oldKeys = keys;
    int[] oldIds = ids;
    keys = new Object[oldKeys.length * 4];
    ids = new int[keys.length];
    size = 0;
    for (int i = 0; i < oldKeys.length; i++) {
      Object key = oldKeys[i];
      if (key != null) {
        put(key, oldIds[i]);
      }
    }
  }
}
