package dev.opdef.tools.internal.ods.read;

import dev.opdef.dsl.Dense;
import dev.opdef.dsl.Property;
import dev.opdef.dsl.Unit;
import dev.opdef.tools.internal.ods.cpp.CppNames;
import dev.opdef.tools.internal.ods.records.Def;
import dev.opdef.tools.internal.ods.scope.Dialect;
import dev.opdef.tools.internal.ods.scope.Draft;
import dev.opdef.tools.internal.ods.scope.JavaValue;
import dev.opdef.tools.internal.ods.source.Literals;
import dev.opdef.tools.internal.ods.source.Use;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Chooses the Java type of an op's native property. */
record NativeProperties(Draft draft, Dialect dialect) {
  private static final Pattern ARRAY = Pattern.compile("SmallVector<(.*)>");

  /** An {@code ArrayProp} does not name its element, but has this in its C++ for each level. */
  private static final Pattern ARRAY_CONVERSION = Pattern.compile("elems\\.push_back");

  /** Returns the Java type, without what makes it optional. */
  Optional<JavaValue> of(Def property) {
    List<Def> chain = property.chain("baseProperty");
    Def base = chain.get(chain.size() - 1);
    Use marker =
        Use.of(Property.class)
            .withIf(
                !base.string("mnemonic").isEmpty(),
                "keyword",
                Literals.string(base.string("mnemonic")))
            .withIf(base.flag("storeInCustomAttribute"), "numbered", "false");
    Optional<JavaValue> value =
        base.is("_cls_UnitProp")
            ? Optional.of(JavaValue.BOOLEAN.with(Use.of(Unit.class)))
            : base.is("EnumProp")
                ? draft.enums().any(base.requiredDef("enum"), dialect)
                : standard(base);
    return value.map(each -> each.with(marker));
  }

  /**
   * A plain {@code Property} has its own C++; what ODS builds from another has only its storage.
   */
  private Optional<JavaValue> standard(Def property) {
    if (Stream.of("IntProp", "ArrayProp", "OptionalProp", "_cls_StringProp")
        .noneMatch(property::is)) {
      return Optional.empty();
    }
    String conversion = property.string("convertToAttribute");
    String storage = property.string("storageType");
    long arrays = ARRAY_CONVERSION.matcher(conversion).results().count();
    return stored(storage.replaceFirst("^std::optional<(.*)>$", "$1"), arrays);
  }

  /** Returns the type of a storage whose outer {@code arrays} levels are not dense. */
  private Optional<JavaValue> stored(String cppType, long arrays) {
    String storage = CppNames.plain(cppType);
    Matcher array = ARRAY.matcher(storage);
    if (array.matches()) {
      boolean ofIntegers = array.group(1).matches("int(32|64)_t");
      return stored(array.group(1), arrays - 1)
          .filter(element -> arrays > 0 || ofIntegers)
          .map(JavaValue::list)
          .map(list -> arrays > 0 && ofIntegers ? list.with(Use.of(Dense.class, "false")) : list);
    }
    return switch (storage) {
      case "bool" -> Optional.of(JavaValue.BOOLEAN);
      case "std::string" -> Optional.of(JavaValue.STRING);
      case "int32_t" -> Optional.of(JavaValue.integer(Integer.SIZE));
      case "int64_t" -> Optional.of(JavaValue.integer(Long.SIZE));
      default ->
          draft
              .inventory()
              .enumeration(cppType, dialect.namespace())
              .flatMap(info -> draft.enums().any(info, dialect));
    };
  }
}
