package dev.opdef.ir.internal.catalog;

import dev.opdef.ir.definition.Member;
import dev.opdef.ir.definition.OpDefinition;
import dev.opdef.ir.spi.DialectProvider;
import java.util.List;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;

/**
 * Finds the installed op that extends a standard one and takes its name. A parser makes that op, so
 * a builder, which has no context, must make it too, or a walk for it would miss what was built.
 */
public final class Refinements {
  private static final Optional<Catalog> INSTALLED = installed();

  private Refinements() {}

  private static Optional<Catalog> installed() {
    ClassLoader loader = DialectProvider.class.getClassLoader();
    try {
      return Optional.of(new Catalog(ServiceLoader.load(DialectProvider.class, loader)));
    } catch (IllegalStateException | ServiceConfigurationError cannotBeCombined) {
      // The program picks its dialects by hand, and building an op must not stop it.
      return Optional.empty();
    }
  }

  /** Returns the op that refines {@code standard} and has just its members, or else that op. */
  public static OpDefinition of(OpDefinition standard) {
    return INSTALLED
        .map(catalog -> catalog.op(standard.name()))
        .filter(named -> named != standard && refines(named, standard))
        .orElse(standard);
  }

  private static boolean refines(OpDefinition heir, OpDefinition standard) {
    return standard.javaType().isAssignableFrom(heir.javaType())
        && memberNames(heir).equals(memberNames(standard));
  }

  private static List<String> memberNames(OpDefinition definition) {
    return definition.members().stream().map(Member::name).toList();
  }
}
