package dev.opdef.tools.internal.ods.scope;

import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.type.Type;
import dev.opdef.tools.internal.ods.cpp.CppNames;
import dev.opdef.tools.internal.ods.records.Def;
import dev.opdef.tools.internal.ods.records.Dump;
import dev.opdef.tools.internal.ods.source.JavaClass;
import dev.opdef.tools.internal.ods.source.JavaNames;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The dialects, ops, types, attributes and enums of some dumps, each once, with their classes. */
public final class Inventory {
  private static final List<String> GENERATED_SUFFIXES =
      List.of("Ops", "Types", "Attributes", "Setters", "Members", "DialectProvider");

  /** What a dialect's type or attribute may implement in C++, but not as it is imported. */
  private static final Set<String> OPEN_INTERFACES =
      Set.of("FloatType", "ElementsAttr", "ValueSemantics");

  private final List<Dump> dumps;
  private final Loaded loaded;
  private final boolean onlyMissing;
  private final String packagePrefix;
  private final JavaNames packages = new JavaNames(List.of("java", "javax"));
  private final Set<String> withOps = new HashSet<>();
  private final Neighbours neighbours;
  private final CppNames<Class<?>> interfaces;
  private final CppNames<Class<?>> baseClasses;
  private final Map<String, Dialect> dialects = new TreeMap<>();
  private final Map<String, Entry> entries = new LinkedHashMap<>();
  private final CppNames<Entry> ops;
  private final CppNames<Entry> values;
  private final CppNames<Def> enums;
  private final Map<String, List<Entry>> implementors = new HashMap<>();

  /**
   * Takes stock.
   *
   * @param packagePrefix what stands before each dialect's package, with its dot
   */
  public Inventory(List<Dump> dumps, Loaded loaded, boolean onlyMissing, String packagePrefix) {
    this.dumps = dumps;
    this.loaded = loaded;
    this.onlyMissing = onlyMissing;
    this.packagePrefix = packagePrefix;
    neighbours = new Neighbours(dumps);
    interfaces = new CppNames<>(neighbours::sees);
    baseClasses = new CppNames<>(neighbours::sees);
    ops = new CppNames<>(neighbours::sees);
    values = new CppNames<>(neighbours::sees);
    enums = new CppNames<>(neighbours::sees);
    List<Def> allOps = instances(dumps, "Op");
    allOps.forEach(op -> withOps.add(op.requiredDef("opDialect").string("name")));
    allOps.forEach(this::addOp);
    instances(dumps, "AttrOrTypeDef").forEach(this::addValue);
    instances(dumps, "TypeInterface")
        .forEach(each -> interfaces.add(interfaceName(each), Type.class));
    instances(dumps, "AttrInterface")
        .forEach(each -> interfaces.add(interfaceName(each), Attribute.class));
    // Before MLIR 21, each enum was an attribute.
    for (String enumClass : List.of("EnumInfo", "EnumAttrInfo")) {
      instances(dumps, enumClass).forEach(each -> enums.add(enumName(each), each));
    }
  }

  /** Returns whether a class in C++ is a type in a dialect's namespace, and no interface. */
  public boolean isTypeOfADialect(String cppName) {
    String name = CppNames.plain(cppName);
    return name.endsWith("Type")
        && name.contains("::")
        && isOfADialect(name.substring(0, name.lastIndexOf("::")))
        && interfaces.find(name, "").isEmpty();
  }

  /**
   * Returns {@code Type} or {@code Attribute} for an interface or a base class, which has no text
   * of its own.
   */
  Optional<Class<?>> generalClass(String cppName, String namespace) {
    return interfaces
        .findAnywhere(cppName, namespace)
        .or(() -> baseClasses.findAnywhere(cppName, namespace));
  }

  private boolean isOfADialect(String namespace) {
    return neighbours.isOfADialect(namespace) || loaded.has(namespace);
  }

  private static String interfaceName(Def def) {
    return CppNames.join(def.string("cppNamespace"), def.string("cppInterfaceName"));
  }

  private static List<Def> instances(List<Dump> dumps, String className) {
    return dumps.stream().flatMap(dump -> dump.instancesOf(className).stream()).toList();
  }

  static String enumName(Def info) {
    return CppNames.join(info.string("cppNamespace"), info.string("className"));
  }

  private void addOp(Def op) {
    Def dialect = op.requiredDef("opDialect");
    String name = dialect.string("name") + "." + op.string("opName");
    String className =
        JavaNames.type(op.isAnonymous() ? op.string("opName") : op.shortName(), "Op");
    add(
            name,
            op,
            dialect,
            className.matches(".*Op(V\\d+)?") ? className : className + "Op",
            loaded.op(name))
        .ifPresent(
            entry -> ops.add(CppNames.join(op.string("cppNamespace"), op.shortName()), entry));
  }

  private void addValue(Def value) {
    Def dialect = value.requiredDef("dialect");

    String name =
        (value.is("TypeDef") ? "!" : "#") + dialect.string("name") + "." + value.string("mnemonic");
    String className = value.string("cppClassName");
    String namespace =
        value.string("cppNamespace").isEmpty()
            ? dialect.string("cppNamespace")
            : value.string("cppNamespace");
    if (value.string("mnemonic").isEmpty()) {
      values.addUnknown(CppNames.join(namespace, className));
      return;
    }
    String base = value.string("cppBaseClassName");
    // A dialect with a parser of its own may give its base classes a short form, as in !d.ref<l8>.
    if (dialect.flag(
        value.is("TypeDef") ? "useDefaultTypePrinterParser" : "useDefaultAttributePrinterParser")) {
      baseClasses.add(
          base.contains("::") ? CppNames.plain(base) : CppNames.join(namespace, base),
          value.is("TypeDef") ? Type.class : Attribute.class);
    }
    add(name, value, dialect, JavaNames.type(className, "Value"), loaded.value(name))
        .ifPresent(entry -> register(CppNames.join(namespace, className), entry));
  }

  private void register(String cppName, Entry value) {
    values.add(cppName, value);
    for (String name : OPEN_INTERFACES) {
      if (value.def().hasTrait(name)) {
        implementors.computeIfAbsent(name, key -> new ArrayList<>()).add(value);
      }
    }
  }

  List<Entry> implementors(String cppName, Dialect user) {
    return implementors
        .getOrDefault(cppName.substring(cppName.lastIndexOf(':') + 1), List.of())
        .stream()
        .filter(
            value ->
                neighbours.sees(user.namespace(), CppNames.plain(value.def().string("cppType"))))
        .toList();
  }

  private Optional<Entry> add(
      String name, Def def, Def dialectDef, String className, Optional<JavaClass> existing) {
    String dialectName = dialectDef.string("name");
    // A file includes the types and attributes of the dialects that it builds on.
    boolean onlyIncluded = loaded.has(dialectName) && !withOps.contains(dialectName);
    if (entries.containsKey(name) || (dialectName.equals("builtin") && existing.isEmpty())) {
      return Optional.empty();
    }
    Entry entry;
    if (existing.isPresent() && (onlyMissing || onlyIncluded)) {
      entry = new Entry(name, def, existing.get(), Optional.empty());
    } else if (onlyIncluded && !onlyMissing) {
      return Optional.empty();
    } else {
      Dialect home = dialects.computeIfAbsent(dialectName, key -> newDialect(key, dialectDef));
      entry =
          new Entry(
              name,
              def,
              new JavaClass(home.packageName(), home.names().claim(className, "Def")),
              Optional.of(home));
    }
    entries.put(name, entry);
    return Optional.of(entry);
  }

  private Dialect newDialect(String name, Def def) {
    if (!name.matches("[A-Za-z_]\\w*")) {
      throw def.error(
          "names the dialect '" + name + "', but only letters, digits and '_' can be written");
    }
    String stem = JavaNames.type(name, "Dialect");
    return new Dialect(
        name,
        def,
        packagePrefix + packages.claim(name.toLowerCase(Locale.ROOT), "_dialect"),
        !withOps.contains(name) || (onlyMissing && loaded.has(name)),
        new JavaNames(GENERATED_SUFFIXES.stream().map(suffix -> stem + suffix).toList()));
  }

  /**
   * Returns each dialect's list of the encodings in bytecode of its types, or of its attributes.
   */
  public List<Def> encodingLists(boolean ofTypes) {
    return instances(dumps, ofTypes ? "DialectTypes" : "DialectAttributes");
  }

  public Loaded loaded() {
    return loaded;
  }

  /** Returns the dialects that are to be written, sorted. */
  public List<Dialect> dialects() {
    return List.copyOf(dialects.values());
  }

  /** Returns the ops, types and attributes that are to be written in a dialect. */
  public List<Entry> entriesOf(Dialect dialect) {
    return entries.values().stream()
        .filter(entry -> entry.home().equals(Optional.of(dialect)))
        .toList();
  }

  /** Returns whether an op, a type or an attribute of some name is declared already. */
  public boolean isLoaded(String name) {
    return loaded.op(name).or(() -> loaded.value(name)).isPresent();
  }

  /** Returns whether some text stands in the description of an op, a type or an attribute. */
  public boolean isDocumented(String text) {
    return entries().anyMatch(entry -> entry.def().rawString("description").contains(text));
  }

  public boolean isEmpty() {
    return entries.isEmpty();
  }

  Optional<Entry> op(String cppName, String namespace) {
    return ops.findAnywhere(cppName, namespace);
  }

  CppNames<Entry> values() {
    return values;
  }

  public Optional<Def> enumeration(String cppName, String namespace) {
    return enums.findAnywhere(cppName, namespace);
  }

  Stream<Entry> entries() {
    return entries.values().stream();
  }
}
