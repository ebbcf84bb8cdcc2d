package dev.opdef.tools.internal.ods.scope;

import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.kind.EnumAttribute;
import dev.opdef.ir.type.Type;
import dev.opdef.tools.internal.ods.cpp.CppNames;
import dev.opdef.tools.internal.ods.records.Def;
import dev.opdef.tools.internal.ods.source.Declaration;
import dev.opdef.tools.internal.ods.source.JavaClass;
import dev.opdef.tools.internal.ods.source.JavaNames;
import dev.opdef.tools.internal.ods.source.Part;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One attempt at all declarations, under the concessions that earlier attempts have led to. */
public final class Draft {
  private final Inventory inventory;
  private final Concessions concessions;
  private final Map<String, JavaNames> names = new HashMap<>();
  private final List<Declaration> declarations = new ArrayList<>();
  private final Enums enums;
  private final Parameters parameters;

  @SuppressWarnings("this-escape") // The parts only store the reference.
  public Draft(Inventory inventory, Concessions concessions) {
    this.inventory = inventory;
    this.concessions = concessions;
    enums = new Enums(this);
    parameters = new Parameters(this);
  }

  public Inventory inventory() {
    return inventory;
  }

  public Concessions concessions() {
    return concessions;
  }

  public Enums enums() {
    return enums;
  }

  public Parameters parameters() {
    return parameters;
  }

  public List<Declaration> declarations() {
    return List.copyOf(declarations);
  }

  public void add(Declaration declaration) {
    declarations.add(declaration);
  }

  /** Returns a new class in a dialect's package; see {@link JavaNames#claim}. */
  public JavaClass claim(Dialect dialect, String name, String suffix) {
    JavaNames taken = names.computeIfAbsent(dialect.name(), key -> dialect.names().copy());
    return new JavaClass(dialect.packageName(), taken.claim(name, suffix));
  }

  /** Returns whether a dialect may have families, and Java code in place of C++. */
  public boolean allowsHelpers(Dialect dialect) {
    return !concessions.has(dialect.origin(), Part.DETAILS);
  }

  public boolean isDeclared(Entry entry) {
    return !concessions.has(entry.name(), Part.DECLARATION);
  }

  /** Returns the interface of the op that C++ has a name for. */
  public Optional<JavaClass> op(String cppName, String namespace) {
    Optional<Entry> entry = inventory.op(cppName, namespace);
    return entry.isPresent()
        ? entry.filter(this::isDeclared).map(Entry::type)
        : inventory.loaded().opOfClass(cppName);
  }

  /** Returns the type or attribute that C++ has a name for. */
  public Optional<Entry> value(String cppName, String namespace) {
    CppNames<Entry> values = inventory.values();
    boolean isBuiltin = BuiltinClasses.find(cppName).isPresent();
    return (isBuiltin ? values.find(cppName, namespace) : values.findAnywhere(cppName, namespace))
        .filter(this::isDeclared);
  }

  /** Returns the class of the instances of a type or attribute, which an enum has none of. */
  public Optional<JavaClass> classOf(Entry value) {
    boolean isEnum =
        value.type().equals(JavaClass.of(EnumAttribute.class)) || enums.named(value).isPresent();
    return isEnum ? Optional.empty() : Optional.of(value.type());
  }

  /** Returns the types of dialects that C++ counts as shaped, among those that a record can see. */
  public List<JavaClass> shapedTypesBeside(Def def) {
    return def.dump().instancesOf("TypeDef").stream()
        .filter(type -> type.hasTrait("ShapedType") && !type.string("mnemonic").isEmpty())
        .flatMap(type -> value(type.string("cppType"), "").stream())
        .map(Entry::type)
        .toList();
  }

  /**
   * Returns the types or attributes of dialects that implement one of MLIR's interfaces or traits,
   * among those of the dialects that a dialect's file can see.
   */
  public List<JavaClass> implementors(String cppName, Dialect user) {
    return inventory.implementors(cppName, user).stream()
        .filter(this::isDeclared)
        .flatMap(entry -> classOf(entry).stream())
        .toList();
  }

  /**
   * Returns the builtin class that holds all instances of a class in C++, a dialect's own included.
   */
  public Optional<Class<?>> builtinClass(String cppName, Dialect user) {
    return BuiltinClasses.find(cppName)
        .map(
            type ->
                implementors(cppName, user).isEmpty()
                    ? type
                    : Type.class.isAssignableFrom(type) ? Type.class : Attribute.class);
  }
}
