package dev.opdef.spirv.internal.binary.read;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * Decides which selections and loops become regions: those that are entered only at the header and
 * left only at the merge block. It works from the inside out, so an inner construct counts as one
 * block. Whatever it passes over stays flat, and loses nothing.
 */
final class ConstructFinder {
  private final Node header;
  private final Node merge;
  private final List<Node> inside = new ArrayList<>();
  private int exits;
  private int backEdges;

  private ConstructFinder(Node header, Node merge) {
    this.header = header;
    this.merge = merge;
  }

  /** Marks the constructs in the nodes, and returns them with the inner ones first. */
  static List<Construct> find(List<Node> nodes) {
    List<Construct> found = new ArrayList<>();
    for (int i = nodes.size() - 1; i >= 0; i--) {
      Node node = nodes.get(i);
      if (node.merge != null) {
        new ConstructFinder(node, node.merge).tryToEnclose().ifPresent(found::add);
      }
    }
    return found;
  }

  private Optional<Construct> tryToEnclose() {
    if (merge.roles != 1
        || merge.index <= header.index
        || merge.isLoopHeader()
        || !search()
        || !isClosed()) {
      return Optional.empty();
    }
    int height = 1 + inside.stream().mapToInt(node -> node.height).max().orElse(0);
    if (height > ReadLimits.MAX_REGION_DEPTH || (header.isLoopHeader() && !hasLoopShape())) {
      return Optional.empty();
    }
    Construct construct = new Construct(header, merge);
    inside.forEach(node -> node.owner = construct);
    header.construct = construct;
    header.arrivals -= backEdges;
    header.tail = merge.tail;
    header.height = Math.max(height, merge.height);
    merge.closes = construct;
    return Optional.of(construct);
  }

  /** Collects what the header reaches before the merge block; false if it strays outside. */
  private boolean search() {
    boolean contained = follow(header, header.edges());
    for (int i = 0; contained && i < inside.size(); i++) {
      contained = follow(inside.get(i), inside.get(i).tail.edges());
    }
    return contained;
  }

  private boolean follow(Node from, List<Node> edges) {
    for (Node next : edges) {
      if (next == merge) {
        exits++;
      } else if (next == header && from == header.continuing && from != header) {
        backEdges++;
      } else if (next.index <= header.index || next.firstNamedBy < header.index) {
        return false;
      } else {
        if (next.visitedBy != header) {
          if (++next.searches > ReadLimits.MAX_SEARCHES) {
            return false;
          }
          next.visitedBy = header;
          next.visits = 0;
          inside.add(next);
        }
        next.visits++;
      }
    }
    return true;
  }

  private boolean isClosed() {
    return exits == merge.arrivals
        && inside.stream().allMatch(node -> node.visits == node.arrivals);
  }

  /** A loop's region has one way in, and one block that is all of its continue construct. */
  private boolean hasLoopShape() {
    Node continuing = Objects.requireNonNull(header.continuing);
    return header.roles == 0
        && header.entrance != null
        && header.arrivals == header.arrivalsFromEntrance + backEdges
        && backEdges > 0
        && continuing.roles == 1
        && continuing.tail.header == null;
  }
}
