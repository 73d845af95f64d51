import { createRequire } from 'node:module';
import { parse, walk } from 'css-tree';
import { bundle } from 'lightningcss';
import { isIdentifier, isPropertyAccessExpression, isTypeReferenceNode } from 'typescript/ast/is';
import { API, JsxEmit } from 'typescript/sync';
import { OLDEST_BROWSERS } from '../../tools/build/browsers.ts';

// Required, because importing it would put twenty megabytes of JSON through the test runner's compiler.
const { api, css, javascript } = createRequire(import.meta.url)('@mdn/browser-compat-data');

/** A version as one number, in the form that Lightning CSS takes. */
function versionNumber(version) {
  const [major, minor = 0] = version.replace('≤', '').split('.');
  return (major << 16) | (minor << 8);
}

const { ios, ...DESKTOP } = OLDEST_BROWSERS;
const versionsOf = (browsers) =>
  Object.entries(browsers).map(([name, version]) => [name, versionNumber(version)]);
const MDN_BROWSERS = versionsOf({ ...DESKTOP, safari_ios: ios });
const CSS_TARGETS = Object.fromEntries(versionsOf({ ...DESKTOP, ios_saf: ios }));

/** Whether MDN says that one of the oldest browsers lacks a feature. The build adds prefixes to CSS only. */
function isLacking(feature, { prefixed = false } = {}) {
  const support = feature?.__compat?.support;
  const has = ([name, oldest]) =>
    [support[name]]
      .flat()
      .some(
        ({ version_added: added, version_removed: removed, flags, prefix, alternative_name: renamed }) =>
          /\d/.test(added) &&
          versionNumber(added) <= oldest &&
          !(removed && versionNumber(removed) <= oldest) &&
          !flags &&
          (prefixed || !(prefix || renamed)),
      );
  return Boolean(support) && !MDN_BROWSERS.every(has);
}

const descendantsOf = (group) =>
  Object.entries(group).flatMap(([name, feature]) =>
    name === '__compat' ? [] : [[name, feature], ...descendantsOf(feature)],
  );
const CSS_FUNCTIONS = new Map(descendantsOf(css.types).toReversed());

function cssFeatureOf(node, declaration) {
  const property = css.properties[declaration?.property];
  switch (node.type) {
    case 'Declaration':
      return [node.property, css.properties[node.property]];
    case 'Identifier':
      return [`${declaration?.property}: ${node.name}`, property?.[node.name]];
    case 'Function':
      return [`${node.name}()`, property?.[node.name] ?? CSS_FUNCTIONS.get(node.name)];
    case 'Dimension':
      return [node.unit, css.types.length[node.unit]];
    case 'PseudoClassSelector':
    case 'PseudoElementSelector':
      return [`:${node.name}`, css.selectors[node.name]];
    case 'Atrule':
      return [`@${node.name}`, css['at-rules'][node.name]];
    case 'Feature':
      return [`(${node.name})`, css['at-rules'].media[node.name]];
    default:
      return [];
  }
}

/** What a sheet still needs after the build has rewritten it. Whatever is inside `@supports` is optional. */
export function lackingInSheet(filename) {
  const { code } = bundle({ filename, targets: CSS_TARGETS, drafts: { customMedia: true } });
  const lacking = new Set<string>();
  walk(parse(code.toString(), { parseCustomProperty: true }), function (node) {
    if (node.type === 'Atrule' && node.name === 'supports') return walk.skip;
    const [name, feature] = cssFeatureOf(node, this.declaration);
    // A prefixed name is meant for one engine alone.
    if (isLacking(feature, { prefixed: true }) && !/^:?-/.test(name)) lacking.add(name);
  });
  return [...lacking];
}

/** The members that a browser lacks, as `[owner, member]`. A global's owner is `Window`. */
const LACKING_MEMBERS = Object.entries({ ...api, ...javascript.builtins }).flatMap(([owner, feature]) => [
  ...(isLacking(feature) ? [['Window', owner]] : []),
  ...Object.keys(feature)
    .filter((member) => isLacking(feature[member]))
    .map((member) => [owner, member.replace(/_static$/, '')]),
]);
// Nearly every `length` is an array's, and asking about each would take longer than all the rest.
const SUSPECTS = new Set(LACKING_MEMBERS.map(([, member]) => member).filter((name) => name !== 'length'));

function suspectsIn(node, found = []) {
  if (isTypeReferenceNode(node)) return found;
  if (isIdentifier(node) && SUSPECTS.has(node.text)) found.push(node);
  node.forEachChild((child) => void suspectsIn(child, found));
  return found;
}

/** The names that MDN may file a type's members under: its own, and those of the classes that it extends. */
function ownerNames(type, checker) {
  const symbol = checker.getApparentType(checker.getNonNullableType(type)).getSymbol();
  if (!symbol) return [];
  const declared = checker.getDeclaredTypeOfSymbol(symbol);
  const bases = declared.isClassOrInterface() ? checker.getBaseTypes(declared) : [];
  return [
    symbol.name.replace(/^Readonly|Constructor$/g, ''),
    ...bases.flatMap((base) => ownerNames(base, checker)),
  ];
}

const isBuiltIn = (symbol) => symbol?.declarations.some(({ path }) => /\/lib\.[\w.]+\.d\.ts$/.test(path));

/** What stands before a name's dot, or the name itself. */
const holderOf = (node) =>
  isPropertyAccessExpression(node.parent) && node.parent.name === node ? node.parent.expression : node;

/** The built-in objects, methods and properties that modules use and a browser lacks, as `file: Owner.member`. */
export function lackingInModules(files) {
  const compiler = new API({ cwd: process.cwd() });
  try {
    const program = compiler.createProgram(files, { strict: true, jsx: JsxEmit.ReactJSX });
    const { checker } = program.getProject();
    // The compiler is another process, so it is asked about many names at once.
    const suspects = files.flatMap((file) =>
      suspectsIn(program.getSourceFile(file)).map((node) => ({ file, node })),
    );
    const symbols = checker.getSymbolAtLocation(suspects.map(({ node }) => node));
    const uses = suspects.filter((_, index) => isBuiltIn(symbols[index]));
    const types = checker.getTypeAtLocation(uses.map(({ node }) => holderOf(node)));
    const names = new Map([...new Set(types)].map((type) => [type, ownerNames(type, checker)]));
    const lacking = uses.flatMap(({ file, node }, index) => {
      const holder = holderOf(node);
      const owners = holder === node ? ['Window'] : [holder.text, ...names.get(types[index])];
      return LACKING_MEMBERS.filter(([owner, member]) => member === node.text && owners.includes(owner)).map(
        ([owner, member]) => `${file}: ${owner}.${member}`,
      );
    });
    return [...new Set(lacking)];
  } finally {
    compiler.close();
  }
}
