// Where isolated-vm comes with a binary, and what to do elsewhere.

export interface System {
  /** The major version. */
  node: number;
  platform: string;
  arch: string;
}

export const THIS_SYSTEM: System = {
  node: parseInt(process.versions.node),
  platform: process.platform,
  arch: process.arch,
};

export const NODES_WITH_BINARY = [22, 24, 26];
const SYSTEMS_WITH_BINARY = ["linux-x64", "linux-arm64", "darwin-arm64", "win32-x64"];

export const CHANGE_NODE = "Use Node 24, 26 or 22, and install Cardroom again under it.";

const BUILD_TOOLS: Record<string, string> = {
  darwin: "Apple's command line tools (xcode-select --install)",
  win32: "Python and Visual Studio's C++ build tools",
};

/** Such a computer can run a Node that has a binary. */
const OTHER_NODE: Record<string, string> = {
  "darwin-x64": " On Apple silicon, use the arm64 build of Node instead.",
  "win32-arm64": " Or use the x64 build of Node.",
};

export function installAdvice({ node, platform, arch }: System): string {
  const system = `${platform}-${arch}`;
  const tools = BUILD_TOOLS[platform] ?? "python3, make and g++";
  if (!SYSTEMS_WITH_BINARY.includes(system)) {
    return (
      `It has no binary for ${system}, and must be compiled. Install ${tools}. Then install Cardroom again under ` +
      `Node 24, and let npm run the script of isolated-vm (--allow-scripts=isolated-vm).${OTHER_NODE[system] ?? ""}`
    );
  }
  if (NODES_WITH_BINARY.includes(node))
    return `It has a binary for Node ${node}. Install Cardroom again under this Node, with its optional dependencies.`;
  return `It has no binary for Node ${node}, and compiling one takes ${tools}. ${CHANGE_NODE}`;
}
