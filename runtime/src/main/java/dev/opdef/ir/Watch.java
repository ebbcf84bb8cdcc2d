package dev.opdef.ir;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Tells a listener of all changes in the regions of an op, until it is closed. The IR itself does
 * the telling, so builders, setters and the methods of ops and blocks are all heard.
 *
 * <pre>{@code
 * Changes changes = new Changes();
 * try (Watch watch = Watch.on(function, changes)) {
 *   ...
 * }
 * }</pre>
 *
 * <p>Watches nest: one that was opened earlier, on the same op or one around it, hears too. Passes
 * work on watched IR in one thread.
 */
public final class Watch implements AutoCloseable {
  private final List<Region> regions;
  private final ChangeListener listener;
  private final @Nullable Watch replaced;
  private final @Nullable Watch outer;

  private Watch(Operation root, ChangeListener listener) {
    this.listener = listener;
    regions = root.regions();
    replaced = regions.isEmpty() ? null : regions.get(0).watch;
    outer = regions.isEmpty() ? null : over(regions.get(0));
  }

  /** Starts to watch what is inside {@code root}. */
  public static Watch on(Operation root, ChangeListener listener) {
    Watch watch = new Watch(root, listener);
    for (Region region : watch.regions) {
      region.watch = watch;
    }
    return watch;
  }

  /** Stops telling the listener. Close a later watch first. */
  @Override
  public void close() {
    for (Region region : regions) {
      if (region.watch == this) {
        region.watch = replaced;
      }
    }
  }

  private static @Nullable Watch over(@Nullable Region innermost) {
    for (Region region = innermost; region != null; region = region.regionAround()) {
      if (region.watch != null) {
        return region.watch;
      }
    }
    return null;
  }

  private static @Nullable Watch over(@Nullable Block block) {
    return block == null ? null : over(block.parent);
  }

  /** Returns whether an op is inside one that is being watched. */
  static boolean covers(AbstractOperation op) {
    return over(op.parent) != null;
  }

  /** Returns whether there is a watch on an op, or on one inside it. */
  static boolean isOnOrIn(AbstractOperation op) {
    for (Region region : op.regions()) {
      if (region.watch != null) {
        return true;
      }
      for (Block block : region.blocks()) {
        for (AbstractOperation inner = block.ops.first; inner != null; inner = inner.next) {
          if (!inner.regions().isEmpty() && isOnOrIn(inner)) {
            return true;
          }
        }
      }
    }
    return false;
  }

  static void inserted(AbstractOperation op, boolean isNew) {
    for (Watch watch = over(op.parent); watch != null; watch = watch.outer) {
      watch.listener.inserted(op, isNew);
    }
  }

  static void inserted(Block block) {
    if (over(block) != null) {
      changed(block);
      for (AbstractOperation op = block.ops.first; op != null; op = op.next) {
        inserted(op, /* isNew= */ false);
      }
    }
  }

  static void erasing(AbstractOperation op) {
    for (Watch watch = over(op.parent); watch != null; watch = watch.outer) {
      if (op.regions().isEmpty()) {
        watch.listener.erasing(op);
      } else {
        op.walk(watch.listener::erasing);
      }
    }
  }

  static void erasing(Block block) {
    if (over(block) != null) {
      for (AbstractOperation op = block.ops.first; op != null; op = op.next) {
        erasing(op);
      }
    }
  }

  static void operandChanged(AbstractOperation user, Value<?> old) {
    for (Watch watch = over(user.parent); watch != null; watch = watch.outer) {
      watch.listener.operandChanged(user, old);
    }
  }

  static void changed(AbstractOperation op) {
    changed(op, over(op.parent));
  }

  /** Tells of a change to a block as one of the op around it, which may be the root. */
  static void changed(Block block) {
    if (block.parent != null && block.parent.parent != null) {
      changed(block.parent.parent, over(block));
    }
  }

  private static void changed(AbstractOperation op, @Nullable Watch innermost) {
    for (Watch watch = innermost; watch != null; watch = watch.outer) {
      watch.listener.changed(op);
    }
  }
}
