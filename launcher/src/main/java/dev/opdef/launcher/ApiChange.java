package dev.opdef.launcher;

import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/**
 * What has changed in the part of a class that other sources are compiled against.
 *
 * @param type the class, by its internal name
 * @param whole whether it matters even to a source that names none of the members
 * @param members the names of those that have come, gone or changed
 * @param constants those of them that javac copies into their users
 */
record ApiChange(
    String type, boolean isNew, boolean whole, Set<String> members, Set<String> constants) {
  /** Compares two versions of a class, of which one may be {@link Api#NONE}. */
  static Optional<ApiChange> between(String type, Api before, Api after) {
    if (before.equals(after)) {
      return Optional.empty();
    }
    Set<Api.Member> differing = before.membersNotSharedWith(after);
    // A lambda does not name the abstract method that it stands for, nor a switch a new case.
    boolean whole =
        !before.header().equals(after.header())
            || differing.stream().anyMatch(member -> member.kind() != Api.Kind.CONCRETE_METHOD);
    return Optional.of(
        new ApiChange(
            type,
            before.equals(Api.NONE),
            whole,
            differing.stream().map(Api.Member::name).collect(Collectors.toSet()),
            differing.stream()
                .filter(member -> member.kind() == Api.Kind.CONSTANT)
                .map(Api.Member::name)
                .collect(Collectors.toCollection(TreeSet::new))));
  }

  /**
   * Returns whether a class has to be compiled again.
   *
   * @param family the changed class and its subtypes, through any of which its members are reached
   */
  boolean affects(CompiledClass user, Set<String> family) {
    return family.contains(user.name())
        || (family.stream().anyMatch(user::mentions)
            && (whole || members.stream().anyMatch(user::mentions)));
  }
}
