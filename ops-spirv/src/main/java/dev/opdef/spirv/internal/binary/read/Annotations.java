package dev.opdef.spirv.internal.binary.read;

import dev.opdef.ir.internal.Hashes;
import dev.opdef.ir.location.Location;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.enums.CoreOpcode;
import dev.opdef.spirv.enums.Decoration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The names and decorations of each id, and which of them have found no place in the IR yet. */
final class Annotations {
  /** The member of a decoration that is on the id itself. */
  static final int WHOLE = -1;

  /**
   * A decoration that has not been read.
   *
   * @param in its instruction
   * @param start the operand at which the decoration starts
   * @param member the member that it is on, or {@link #WHOLE}
   */
  record Decorating(Instruction in, int start, int member) {}

  private record Named(int id, int member) {
    @Override
    public int hashCode() {
      return Hashes.of(id, member);
    }
  }

  // Few ids have annotations, so the sets answer first, and without boxing.
  private final BitSet named = new BitSet();
  private final BitSet decorated = new BitSet();
  private final BitSet unplaced = new BitSet();
  private final Map<Named, Set<String>> names = new HashMap<>();
  private final Map<Integer, List<Decorating>> decorations = new HashMap<>();
  private long fromGroups;

  void addName(Instruction in) {
    int id = in.id();
    int member = in.is(CoreOpcode.NAME) ? WHOLE : member(in);
    (member == WHOLE ? named : unplaced).set(id);
    String name = in.string();
    if (!name.isEmpty() || member != WHOLE) {
      names.computeIfAbsent(new Named(id, member), unused -> new LinkedHashSet<>()).add(name);
    }
    in.finish();
  }

  void add(Instruction in, boolean onMember) {
    int id = in.id();
    int member = onMember ? member(in) : WHOLE;
    add(id, new Decorating(in, in.consumed(), member));
  }

  private void add(int id, Decorating decorating) {
    decorated.set(id);
    unplaced.set(id);
    decorations.computeIfAbsent(id, unused -> new ArrayList<>()).add(decorating);
  }

  private static int member(Instruction in) {
    int member = in.word();
    if (member < 0) {
      throw in.error("no struct has a member " + Integer.toUnsignedString(member));
    }
    return member;
  }

  void declareGroup(Instruction in) {
    int id = in.id();
    in.defineGlobal(id);
    unplaced.clear(id);
  }

  /** Gives each target the decorations of a group, which itself is not kept. */
  void addGroup(Instruction in, boolean onMembers) {
    List<Decorating> group = List.copyOf(take(in.id()));
    while (in.hasMore()) {
      int id = in.id();
      int member = onMembers ? member(in) : WHOLE;
      fromGroups += group.size();
      if (fromGroups > ReadLimits.MAX_GROUP_DECORATIONS) {
        throw in.error(
            "groups expand to over " + ReadLimits.MAX_GROUP_DECORATIONS + " decorations");
      }
      group.forEach(each -> add(id, new Decorating(each.in(), each.start(), member)));
    }
  }

  /** Returns an id's debug name; empty if it has none. */
  String name(int id) {
    return named.get(id) ? names(id, WHOLE).stream().findFirst().orElse("") : "";
  }

  /** Returns all debug names of an id, or of one of its members. */
  List<String> names(int id, int member) {
    return List.copyOf(names.getOrDefault(new Named(id, member), Set.of()));
  }

  /** Returns where an id is defined, with its debug name if it has one. */
  Location location(int id, Instruction definition) {
    String name = name(id);
    return name.isEmpty() ? definition.location() : Location.name(name, definition.location());
  }

  boolean isDecorated(int id) {
    return decorated.get(id);
  }

  boolean has(int id, Decoration decoration) {
    long number = SpirvAttributes.decorationKind().numberOf(decoration);
    return decorated.get(id)
        && decorations.getOrDefault(id, List.of()).stream()
            .anyMatch(each -> each.in().from(each.start()).word() == number);
  }

  /** Returns an id's decorations, for which the caller has a place. */
  List<Decorating> take(int id) {
    unplaced.clear(id);
    return decorated.get(id) ? decorations.getOrDefault(id, List.of()) : List.of();
  }

  /** Returns the last id up to {@code from} whose annotations nothing has taken, or -1. */
  int lastUnplaced(int from) {
    return unplaced.previousSetBit(from);
  }
}
