package dev.opdef.ir;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The IR as plain lists, too simple to be wrong. Each part knows its twin in the real IR. */
final class PlainIr {
  private PlainIr() {}

  /** An op, whose one region holds blocks, or a block, which holds ops. */
  static final class Node {
    final Object twin;
    final List<Node> children = new ArrayList<>();
    final List<Val> values = new ArrayList<>();
    final List<Val> operands = new ArrayList<>();
    @Nullable Node parent;
    @Nullable Node successor;
    boolean erased;

    Node(Object twin) {
      this.twin = twin;
    }

    Operation op() {
      return (Operation) twin;
    }

    Region region() {
      return op().regions().get(0);
    }

    Block block() {
      return (Block) twin;
    }

    boolean isOrHolds(@Nullable Node other) {
      return other != null && (other == this || isOrHolds(other.parent));
    }

    int position() {
      return parent.children.indexOf(this);
    }

    @Nullable Node sibling(int distance) {
      int index = position() + distance;
      return index >= 0 && index < parent.children.size() ? parent.children.get(index) : null;
    }

    void leave() {
      if (parent != null) {
        parent.children.remove(this);
        parent = null;
      }
    }

    void adopt(Node child, @Nullable Node before) {
      if (child != before) {
        child.leave();
        children.add(before == null ? children.size() : children.indexOf(before), child);
        child.parent = this;
      }
    }

    void erase() {
      leave();
      erased = true;
      operands.clear();
      successor = null;
      values.forEach(value -> value.erased = true);
      List.copyOf(children).forEach(Node::erase);
    }

    /** Adds this node and all inside it, in the order of the text. */
    List<Node> addTo(List<Node> all) {
      all.add(this);
      children.forEach(child -> child.addTo(all));
      return all;
    }
  }

  /** A result or an argument. */
  static final class Val {
    final Value<?> twin;
    boolean erased;

    Val(Value<?> twin) {
      this.twin = twin;
    }
  }

  /** A builder: just before {@code op}, or else just after it or at the start of {@code block}. */
  static final class Cursor {
    final Builder twin;
    Node block;
    @Nullable Node op;
    boolean before;
    boolean follows;

    Cursor(Builder twin, Node block, @Nullable Node op, boolean before) {
      this.twin = twin;
      this.block = block;
      this.op = op;
      this.before = before;
      follows = op != null;
    }

    Node home() {
      return op == null ? block : op.parent;
    }

    /** Returns the op that the next one goes before. */
    @Nullable Node upcoming() {
      if (op == null) {
        return block.children.isEmpty() ? null : block.children.get(0);
      }
      return before ? op : op.sibling(1);
    }

    void stayAfter(@Nullable Node previous, Node home) {
      op = previous;
      block = home;
      before = false;
      follows = false;
    }
  }
}
