import { API, type Checker, SymbolFlags, type Type, TypeFlags } from "typescript/sync";

/** The structure of a type. It has no type names and no declaration order, so only a change to the data changes it. */
export type Shape = string | { [segment: string]: Shape };

const compareKeys = ([a]: [string, Shape], [b]: [string, Shape]) => (a < b ? -1 : 1);

/** Labels a union's object member by its literal-typed properties, or else by its keys. */
function getMemberLabel(shape: Exclude<Shape, string>): string {
  const tags = Object.entries(shape).filter(([, value]) => typeof value === "string" && /^"[^"]*"$/.test(value));
  return `<${(tags.length ? tags.map(([key, value]) => `${key}=${value as string}`) : Object.keys(shape)).join(",")}>`;
}

function mergeUnion(members: Shape[]): Shape {
  const primitives = [...new Set(members.filter((member) => typeof member === "string"))].sort().join(" | ");
  const objects = new Map(members.filter((member) => typeof member !== "string").map((o) => [JSON.stringify(o), o]));
  const [first] = objects.values();
  if (!first) return primitives;
  const alternatives: Record<string, Shape> = objects.size === 1 ? { ...first } : {};
  if (objects.size > 1)
    for (const [, member] of [...objects].sort(compareKeys)) {
      let label = getMemberLabel(member);
      while (label in alternatives) label += "'";
      alternatives[label] = member;
    }
  return { ...(primitives && { "<or>": primitives }), ...alternatives };
}

/** `ancestors` holds the ids of the object types being expanded, so that a recursive type terminates. */
function expandType(checker: Checker, type: Type, ancestors: number[]): Shape {
  if (type.isUnionType())
    return mergeUnion(
      type
        .getTypes()
        .filter(({ flags }) => !(flags & TypeFlags.Undefined))
        .map((member) => expandType(checker, member, ancestors)),
    );
  if (type.flags & TypeFlags.Any) throw new Error("A stored type resolves to `any`, so its shape cannot be checked.");
  if (!(type.flags & (TypeFlags.Object | TypeFlags.Intersection))) return checker.typeToString(type);
  if (ancestors.includes(type.id)) return `recursive(${ancestors.length - ancestors.indexOf(type.id)})`;

  if (type.isTypeReference() && (checker.isArrayType(type) || checker.isTupleType(type))) {
    const elements = checker.getTypeArguments(type).map((element) => expandType(checker, element, ancestors));
    return Object.fromEntries(elements.map((shape, index) => [checker.isArrayType(type) ? "[]" : `[${index}]`, shape]));
  }
  const expandChild = (child: Type) => expandType(checker, child, [...ancestors, type.id]);
  const properties = checker.getPropertiesOfType(type).map((symbol): [string, Shape] => {
    const suffix = symbol.flags & SymbolFlags.Optional ? "?" : "";
    return [`.${symbol.name}${suffix}`, expandChild(checker.getTypeOfSymbol(symbol))];
  });
  const indexes = checker
    .getIndexInfosOfType(type)
    .map(({ keyType, valueType }): [string, Shape] => [`[${checker.typeToString(keyType)}]`, expandChild(valueType)]);
  return Object.fromEntries([...properties, ...indexes].sort(compareKeys));
}

/** Expands the type `typeName`, which `file` exports in the project `configFile`. */
export function expandExportedType(configFile: string, file: string, typeName: string): Shape {
  using api = new API();
  const project = api.createSnapshot({ openProjects: [configFile] }).getConfiguredProject(configFile);
  const sourceFile = project?.program.getSourceFile(file);
  const module = sourceFile && project?.checker.getSymbolAtLocation(sourceFile);
  const symbol = module && project?.checker.getMemberInModuleExports(module, typeName);
  if (!project || !symbol) throw new Error(`${file} in ${configFile} does not export the type ${typeName}.`);
  return expandType(project.checker, project.checker.getDeclaredTypeOfSymbol(symbol), []);
}
