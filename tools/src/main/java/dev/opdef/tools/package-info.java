/**
 * What {@code opdef import}, {@code opdef export-irdl} and {@code opdef site} do, for programs and
 * build scripts.
 *
 * <p>An {@link dev.opdef.tools.OdsImporter} turns the records of MLIR's TableGen into Java
 * declarations. {@link dev.opdef.tools.TableGen} gets them from a {@code .td} file, and both throw
 * an {@link dev.opdef.tools.OdsException} for bad input:
 *
 * <pre>{@code
 * String records = TableGen.onPath().records(file, List.of(mlirIncludes));
 * Map<Path, String> sources =
 *     OdsImporter.builder().parentPackage("com.example").build()
 *         .sourcesFor(Map.of(file.toString(), records)).sources();
 * }</pre>
 *
 * <p>A {@link dev.opdef.tools.GrammarImporter} turns a Khronos grammar into Java declarations, and
 * throws a {@link dev.opdef.tools.GrammarException} if the text is no grammar:
 *
 * <pre>{@code
 * Map<Path, String> sources =
 *     GrammarImporter.builder(file).packageName("com.example.cl").build()
 *         .sourcesFor(Files.readString(file), System.err::println);
 * }</pre>
 *
 * <p>A {@link dev.opdef.tools.DeclarationCompiler} compiles such sources with the processor.
 *
 * <p>An {@link dev.opdef.tools.IrdlExporter} describes a dialect so that native MLIR can load it,
 * and writes IR as that description expects it:
 *
 * <pre>{@code
 * IrdlExporter toy = IrdlExporter.of(context, "toy");
 * String description = toy.dialectText();
 * String program = toy.programText(module);
 * }</pre>
 *
 * <p>A {@link dev.opdef.tools.ReferenceSite} writes the reference as static HTML, and a {@link
 * dev.opdef.tools.ReferenceText} gives its entries as plain text.
 */
@NullMarked
package dev.opdef.tools;

import org.jspecify.annotations.NullMarked;
