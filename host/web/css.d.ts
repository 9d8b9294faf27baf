// esbuild gathers imported style sheets into one.
declare module "*.css";
