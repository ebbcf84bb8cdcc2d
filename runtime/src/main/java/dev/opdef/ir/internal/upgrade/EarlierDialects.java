package dev.opdef.ir.internal.upgrade;

import dev.opdef.ir.Block;
import dev.opdef.ir.Operation;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.definition.OpDefinition;
import dev.opdef.ir.internal.catalog.Catalog;
import dev.opdef.ir.internal.catalog.Dialects;
import dev.opdef.ir.internal.load.UnknownOps;
import dev.opdef.ir.location.Location;
import dev.opdef.ir.spi.RetiredForm;
import dev.opdef.ir.text.Parser;
import dev.opdef.ir.type.Type;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What a reader knows in an upgrade: today's dialects, and the names and syntax that they have
 * retired. An earlier op is read as today's, with whatever operands and attributes it has.
 */
public final class EarlierDialects implements Dialects {
  /** What a dialect has retired. The parser is given an unregistered op for each name. */
  private record Retirements(Map<String, OpDefinition> names, Set<String> attributes) {}

  private final Catalog catalog;
  private final History history;
  private final Map<String, Retirements> byDialect = new HashMap<>();
  private final Map<OpDefinition, OpDefinition> successors = new HashMap<>();
  private final Map<Operation, Origin> origins = new HashMap<>();

  public EarlierDialects(Catalog catalog, Predicate<RetiredForm> used) {
    this.catalog = catalog;
    history = new History(used);
  }

  /** Returns today's op for what {@link #op} has returned. */
  public OpDefinition todays(OpDefinition written) {
    return successors.getOrDefault(written, written);
  }

  public boolean hadAttribute(OpDefinition op, String name) {
    return history.hadAttribute(op, name);
  }

  /** Returns the retired forms that an op may be in, if it is written under that name. */
  public List<RetiredForm> formsOf(OpDefinition written) {
    return history.of(todays(written)).stream()
        .filter(form -> form.suits(retiredName(written)))
        .toList();
  }

  public void noteRead(Operation op, OpDefinition written, Location place) {
    origins.put(op, new Origin(retiredName(written), place));
  }

  private String retiredName(OpDefinition written) {
    return successors.containsKey(written) ? written.name() : "";
  }

  /** Upgrades what has been read; see {@link Upgrader#run}. */
  public void upgrade(Block block, boolean verifies) {
    new Upgrader(history, origins).run(block, verifies);
  }

  @Override
  public @Nullable OpDefinition op(String name) {
    OpDefinition known = catalog.op(name);
    if (known != null) {
      return known;
    }
    String todays = withTodaysPrefixes(name);
    return retirements(UnknownOps.dialectOf(todays)).names().get(todays);
  }

  @Override
  public @Nullable Attribute parseAttribute(String dialect, String mnemonic, Parser parser) {
    Attribute known = catalog.parseAttribute(dialect, mnemonic, parser);
    return known == null
            && retirements(dialect).attributes().contains("#" + dialect + "." + mnemonic)
        ? RetiredAttribute.parse(dialect, mnemonic, parser)
        : known;
  }

  private Retirements retirements(String dialect) {
    return byDialect.computeIfAbsent(dialect, this::survey);
  }

  private Retirements survey(String dialect) {
    Retirements found = new Retirements(new HashMap<>(), new HashSet<>());
    for (OpDefinition op : catalog.opsOf(dialect)) {
      for (RetiredForm form : history.of(op)) {
        found.attributes().addAll(form.asRule().typesAndAttributes());
        if (!form.name().isEmpty()) {
          successors.put(
              found.names().computeIfAbsent(form.name(), OpDefinition::unregistered), op);
        }
      }
    }
    return found;
  }

  @Override
  public boolean isComplete(String dialect) {
    return catalog.isComplete(dialect);
  }

  @Override
  public boolean isLoaded(String dialect) {
    return catalog.isLoaded(dialect);
  }

  @Override
  public boolean keepsUnknown(String dialect) {
    return catalog.keepsUnknown(dialect);
  }

  @Override
  public String withTodaysPrefixes(String name) {
    return catalog.withTodaysPrefixes(name);
  }

  @Override
  public List<String> opNames() {
    return catalog.opNames();
  }

  @Override
  public List<String> dialectNames() {
    return catalog.dialectNames();
  }

  @Override
  public @Nullable Type parseType(String dialect, String mnemonic, Parser parser) {
    return catalog.parseType(dialect, mnemonic, parser);
  }

  @Override
  public @Nullable Type parseTypeBody(Class<?> javaType, Parser parser) {
    return catalog.parseTypeBody(javaType, parser);
  }

  @Override
  public @Nullable Attribute parseAttributeBody(Class<?> javaType, Parser parser) {
    return catalog.parseAttributeBody(javaType, parser);
  }

  @Override
  public List<String> typeMnemonics(String dialect) {
    return catalog.typeMnemonics(dialect);
  }

  @Override
  public List<String> attributeMnemonics(String dialect) {
    return catalog.attributeMnemonics(dialect);
  }

  @Override
  public List<OpDefinition> opsOf(String dialect) {
    return catalog.opsOf(dialect);
  }
}
