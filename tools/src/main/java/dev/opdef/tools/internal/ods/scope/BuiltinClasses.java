package dev.opdef.tools.internal.ods.scope;

import dev.opdef.ir.attribute.AffineMapAttribute;
import dev.opdef.ir.attribute.AffineSetAttribute;
import dev.opdef.ir.attribute.ArrayAttribute;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.DenseArrayAttribute;
import dev.opdef.ir.attribute.DenseElementsAttribute;
import dev.opdef.ir.attribute.DictionaryAttribute;
import dev.opdef.ir.attribute.DistinctAttribute;
import dev.opdef.ir.attribute.ElementsAttribute;
import dev.opdef.ir.attribute.FloatAttribute;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.attribute.StridedLayoutAttribute;
import dev.opdef.ir.attribute.StringAttribute;
import dev.opdef.ir.attribute.SymbolRefAttribute;
import dev.opdef.ir.attribute.TypeAttribute;
import dev.opdef.ir.attribute.UnitAttribute;
import dev.opdef.ir.location.Location;
import dev.opdef.ir.type.ComplexType;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.FunctionType;
import dev.opdef.ir.type.IndexType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.MemRefType;
import dev.opdef.ir.type.NoneType;
import dev.opdef.ir.type.ShapedType;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.type.TupleType;
import dev.opdef.ir.type.Type;
import dev.opdef.ir.type.VectorType;
import dev.opdef.tools.internal.ods.cpp.CppNames;
import dev.opdef.tools.internal.ods.source.JavaClass;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The Java classes of MLIR's builtin types and attributes. Some stand for several in C++. */
public final class BuiltinClasses {
  private static final Map<Class<?>, Pattern> CLASSES =
      Map.ofEntries(
          entry(Type.class, "Type"),
          entry(IntegerType.class, "IntegerType"),
          entry(IndexType.class, "IndexType"),
          entry(FloatType.class, "FloatType|B?Float(\\d|TF32)\\w*Type"),
          entry(ComplexType.class, "ComplexType"),
          entry(TupleType.class, "TupleType"),
          entry(FunctionType.class, "FunctionType"),
          entry(NoneType.class, "NoneType"),
          entry(ShapedType.class, "ShapedType"),
          entry(TensorType.class, "(Ranked|Unranked)?TensorType"),
          entry(MemRefType.class, "(Base|Unranked)?MemRefType"),
          entry(VectorType.class, "(vector::)?(Fixed|Scalable)?VectorType"),
          entry(Attribute.class, "Attribute|TypedAttr"),
          entry(IntegerAttribute.class, "(Integer|Bool)Attr"),
          entry(FloatAttribute.class, "FloatAttr"),
          entry(StringAttribute.class, "StringAttr"),
          entry(UnitAttribute.class, "UnitAttr"),
          entry(TypeAttribute.class, "TypeAttr"),
          entry(ArrayAttribute.class, "ArrayAttr"),
          entry(DictionaryAttribute.class, "DictionaryAttr"),
          entry(SymbolRefAttribute.class, "(Flat)?SymbolRefAttr"),
          entry(AffineMapAttribute.class, "AffineMapAttr"),
          entry(AffineSetAttribute.class, "IntegerSetAttr"),
          entry(StridedLayoutAttribute.class, "StridedLayoutAttr"),
          entry(DistinctAttribute.class, "DistinctAttr"),
          entry(Location.class, "LocationAttr"),
          entry(ElementsAttribute.class, "(Dense|Sparse|DenseString|DenseResource)?ElementsAttr"),
          entry(DenseElementsAttribute.class, "Dense(Int|FP|IntOrFP)ElementsAttr"),
          entry(DenseArrayAttribute.class, "Dense(Bool|[IF]\\d+)?ArrayAttr"));

  private BuiltinClasses() {}

  private static Map.Entry<Class<?>, Pattern> entry(Class<?> type, String cppNames) {
    return Map.entry(type, Pattern.compile(cppNames));
  }

  /** Returns the class that holds at least the instances of a C++ class. */
  public static Optional<Class<?>> find(String cppName) {
    String name = CppNames.plain(cppName);
    return CLASSES.keySet().stream()
        .filter(type -> Objects.requireNonNull(CLASSES.get(type)).matcher(name).matches())
        .findFirst();
  }

  /** Returns the builtin class that a declaration's name stands for. */
  public static Optional<Class<?>> of(JavaClass type) {
    return CLASSES.keySet().stream()
        .filter(
            each ->
                each.getSimpleName().equals(type.simpleName()) && JavaClass.of(each).equals(type))
        .findFirst();
  }

  /** Returns whether a class is builtin, and is or extends another. */
  public static boolean isA(JavaClass type, Class<?> general) {
    return of(type).filter(general::isAssignableFrom).isPresent();
  }

  /** Returns the text of the float type that C++ calls {@code Float32} or {@code F32}. */
  public static Optional<String> floatType(String cppName) {
    String spelling = cppName.replaceFirst("^FloatTF", "TF").replaceFirst("Float", "F");
    return Stream.of(FloatType.values())
        .map(FloatType::toString)
        .filter(spelling::equalsIgnoreCase)
        .findFirst();
  }
}
