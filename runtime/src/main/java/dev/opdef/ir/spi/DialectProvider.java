package dev.opdef.ir.spi;

import dev.opdef.ir.definition.OpDefinition;
import dev.opdef.ir.definition.ParameterizedDefinition;

/**
 * The service through which a jar adds to a dialect. The processor generates one for each dialect
 * and instruction set, and ops are loaded only when they are first used.
 */
public interface DialectProvider {
  /**
   * Says what is provided, without loading any of it.
   *
   * @hidden
   */
  void register(Registry registry);

  /**
   * Loads the op that was registered with {@code key}.
   *
   * @hidden
   */
  OpDefinition op(int key);

  /**
   * Loads the type or attribute that was registered with {@code key}.
   *
   * @hidden
   */
  ParameterizedDefinition<?> parameterized(int key);

  /**
   * Takes what a provider offers. All but {@link #dialect} speak of the dialect last named.
   *
   * @hidden
   */
  interface Registry {
    /** Names the dialect. */
    void dialect(String name, String... formerNames);

    /** Says that the types and attributes that the dialect does not declare are kept as text. */
    default void keepsUnknown() {}

    /** Names the ops that the dialect's ops fold to. */
    default void constants(String... opNames) {}

    /** Says that the dialect has more ops than are declared, which count as unregistered. */
    void partial();

    /** Says that what the provider offers gives way to another dialect of the same name. */
    default void standard() {}

    /** Says that another provider may have the same instruction set under another prefix. */
    default void standardSet() {}

    /** Names an extended instruction set, and the prefixes of its ops after the dialect's. */
    void instructionSet(String name, String prefix, String... formerPrefixes);

    /** Offers an op by its full name. Its opcode is -1, or counts in the set last named, if any. */
    void op(int key, String name, int opcode, String... formerNames);

    /** As {@link #op}, unless any other offer has that name or opcode. */
    default void opThatGivesWay(int key, String name, int opcode, String... formerNames) {
      op(key, name, opcode, formerNames);
    }

    /** Offers a type by its mnemonic, with the binary name of its interface. */
    void type(int key, String mnemonic, String javaType, String... formerMnemonics);

    /** Gives the type last offered an opcode, which counts among those of core instructions. */
    default void typeOpcode(int opcode) {}

    /** Offers an attribute or a named enum by its mnemonic, with the binary name of its class. */
    void attribute(int key, String mnemonic, String javaType, String... formerMnemonics);
  }
}
