package dev.opdef.ir;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Where a {@link Builder} puts its ops. A place hangs on an op, and is handed to the op before when
 * that one leaves. Places that come to mean the same are merged, so an op carries at most one of
 * each kind, however many builders have been forgotten there.
 */
final class Place {
  private enum Kind {
    /** Just before an op, wherever that moves. */
    BEFORE,
    /** Just after an op, wherever that moves. */
    AFTER,
    /** After an op for as long as that stays, or at the start of a block. */
    GAP,
    /** At the end of a block. */
    END
  }

  private Kind kind;
  private @Nullable AbstractOperation op;

  /** The block of a place that hangs on no op. */
  private @Nullable Block block;

  private @Nullable Place nextOnOp;
  private @Nullable Place mergedInto;

  private Place(Kind kind) {
    this.kind = kind;
  }

  static Place before(AbstractOperation op) {
    return new Place(Kind.BEFORE).hangOn(op);
  }

  static Place after(AbstractOperation op) {
    return new Place(Kind.AFTER).hangOn(op);
  }

  static Place atStartOf(Block block) {
    return new Place(Kind.GAP).hangAtStartOf(block);
  }

  static Place atEndOf(Block block) {
    Place end = new Place(Kind.END);
    end.block = block;
    return end;
  }

  Block block() {
    Place place = current();
    return Objects.requireNonNull(place.op != null ? place.op.parent : place.block);
  }

  /** Moves an op here. What is put here next will follow it. */
  void insert(AbstractOperation inserted) {
    Block home = block();
    Place place = current();
    AbstractOperation anchor = place.op;
    if (place.kind == Kind.BEFORE || place.kind == Kind.END) {
      home.insert(inserted, anchor);
    } else if (anchor == null) {
      home.prepend(inserted);
      // The op may have come from the very start, and left its own places there.
      Objects.requireNonNull(home.start).becomeGap().hangOn(inserted);
      home.start = null;
    } else if (anchor != inserted) {
      home.insert(inserted, anchor.next);
      // All builders that point here write in turn.
      handOver(take(anchor, Kind.AFTER), inserted, home);
      handOver(take(anchor, Kind.GAP), inserted, home);
    }
  }

  /** Leaves the places of an op behind as it goes. Those that name it stay on if it only moves. */
  static void leaveBehind(AbstractOperation op, Block home, boolean moves) {
    handOver(take(op, Kind.GAP), op.previous, home);
    if (!moves) {
      handOver(take(op, Kind.BEFORE), op.previous, home);
      handOver(take(op, Kind.AFTER), op.previous, home);
    }
  }

  private static void handOver(@Nullable Place place, @Nullable AbstractOperation to, Block home) {
    if (place != null && to != null) {
      place.becomeGap().hangOn(to);
    } else if (place != null) {
      place.becomeGap().hangAtStartOf(home);
    }
  }

  private static @Nullable Place take(AbstractOperation op, Kind wanted) {
    Place earlier = null;
    for (Place place = op.places; place != null; place = place.nextOnOp) {
      if (place.kind == wanted) {
        if (earlier == null) {
          op.places = place.nextOnOp;
        } else {
          earlier.nextOnOp = place.nextOnOp;
        }
        return place;
      }
      earlier = place;
    }
    return null;
  }

  private Place becomeGap() {
    kind = Kind.GAP;
    op = null;
    block = null;
    nextOnOp = null;
    return this;
  }

  private Place hangOn(AbstractOperation anchor) {
    for (Place twin = anchor.places; twin != null; twin = twin.nextOnOp) {
      if (twin.kind == kind) {
        mergedInto = twin;
        return twin;
      }
    }
    op = anchor;
    nextOnOp = anchor.places;
    anchor.places = this;
    return this;
  }

  private Place hangAtStartOf(Block home) {
    if (home.start != null) {
      mergedInto = home.start;
      return home.start;
    }
    block = home;
    home.start = this;
    return this;
  }

  private Place current() {
    Place root = this;
    while (root.mergedInto != null) {
      root = root.mergedInto;
    }
    for (Place place = this; place.mergedInto != null; ) {
      Place further = place.mergedInto;
      place.mergedInto = root;
      place = further;
    }
    return root;
  }
}
