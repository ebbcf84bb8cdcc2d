package dev.opdef.spirv.type;

import dev.opdef.ir.internal.Hashes;
import dev.opdef.ir.internal.Heights;
import dev.opdef.ir.spi.Nested;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A struct as it is written: in full, or as a reference to a struct around it. */
public final class StructBody extends Nested {
  private final String name;
  private final boolean reference;
  private final List<StructMember> members;
  private final TypeDecorations decorations;
  private final int hash;

  // Immutable and always computed alike, so a race between threads is harmless.
  private @Nullable List<StructMember> unfolded;

  private StructBody(
      String name,
      boolean reference,
      List<StructMember> members,
      TypeDecorations decorations,
      int height) {
    super(height);
    this.name = name;
    this.reference = reference;
    this.members = List.copyOf(members);
    this.decorations = decorations;
    hash = Hashes.ofValues(name, reference, this.members, decorations);
  }

  /** Returns a struct in full; its name may be empty. */
  public static StructBody of(
      String name, List<StructMember> members, TypeDecorations decorations) {
    int height = Heights.of(members.stream().map(StructMember::type).toList());
    return new StructBody(name, false, members, decorations, height);
  }

  /** Returns a reference to the struct of some name. */
  public static StructBody reference(String name) {
    return new StructBody(name, true, List.of(), TypeDecorations.NONE, 0);
  }

  /** Returns this struct written from another top. That nests it no deeper than it was given. */
  StructBody rewritten(List<StructMember> sameMembers) {
    return new StructBody(name, false, sameMembers, decorations, Heights.of(this));
  }

  /** Returns the name; empty if there is none. */
  public String name() {
    return name;
  }

  /** Returns whether this only names a struct around it. */
  public boolean isReference() {
    return reference;
  }

  /** Returns the members, in which references stay references. */
  public List<StructMember> members() {
    return members;
  }

  /** Returns the decorations of the struct itself. */
  public TypeDecorations decorations() {
    return decorations;
  }

  List<StructMember> unfoldedMembers() {
    List<StructMember> known = unfolded;
    if (known == null) {
      known = Unfolding.membersOf(this);
      unfolded = known;
    }
    return known;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof StructBody that
            && hash == that.hash
            && reference == that.reference
            && name.equals(that.name)
            && members.equals(that.members)
            && decorations.equals(that.decorations));
  }

  @Override
  public int hashCode() {
    return hash;
  }
}
