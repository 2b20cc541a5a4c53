export const STYLE = `
:root {
  color-scheme: light dark;
  --page: light-dark(#f5f6f8, #0e1116);
  --panel: light-dark(#ffffff, #171b22);
  --line: light-dark(#dde1e7, #2c333e);
  --text: light-dark(#1a2029, #e5e9ef);
  --muted: light-dark(#596373, #9aa5b5);
  --accent: light-dark(#2456c9, #86adff);
  --green: light-dark(#17753b, #58c77f);
  --red: light-dark(#c0232c, #ff8585);
  --amber: light-dark(#8f5c00, #e6b450);
  --mono: ui-monospace, "SF Mono", Menlo, Consolas, "Liberation Mono", monospace;
}
.passed { --tone: var(--green); }
.failed { --tone: var(--red); }
.known, .warning { --tone: var(--amber); }
.errored { --tone: light-dark(#8b36b8, #d5a0f5); }
.skipped { --tone: var(--muted); }

* { box-sizing: border-box; margin: 0; }
[hidden] { display: none !important; }
html { scroll-padding-block: 6rem; }
body { background: var(--page); color: var(--text); font: 14px/1.5 system-ui, "Liberation Sans", sans-serif; }
header, nav, main { max-width: 1440px; margin: auto; padding: 0 clamp(12px, 3vw, 28px); }
header { display: flex; flex-wrap: wrap; gap: 4px 14px; align-items: center; padding-top: 24px; }
main { display: grid; grid-template-columns: minmax(0, 1fr); gap: 16px; padding-bottom: 48px; }
h1 { font-size: 22px; letter-spacing: -0.01em; overflow-wrap: anywhere; }
h2 { font-size: 15px; overflow-wrap: anywhere; }
a { color: var(--accent); text-decoration: none; }
a:hover { text-decoration: underline; }
:focus-visible, #heat td:focus { outline: 2px solid var(--accent); outline-offset: 1px; }
.muted, dt, thead th { color: var(--muted); }

nav { position: sticky; top: 0; z-index: 2; background: var(--page); padding-block: 12px; }
nav, #tools { display: flex; flex-wrap: wrap; gap: 8px 18px; align-items: center; }
#tools { margin-left: auto; gap: 8px; }
input, button { font: inherit; color: inherit; background: var(--panel); border: 1px solid var(--line); border-radius: 7px; padding: 5px 11px; }
#filter { width: min(300px, 55vw); }
button, summary { cursor: pointer; }

.cards { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(250px, 100%), 1fr)); gap: 16px; }
.card, section { background: var(--panel); border: 1px solid var(--line); border-radius: 10px; padding: 14px 18px; min-width: 0; }
.card p { overflow-wrap: anywhere; }
section > h2 { margin-bottom: 8px; }
.pair { display: flex; flex-wrap: wrap; gap: 16px; }
#scores { flex: 1 1 auto; overflow-x: auto; }
#sent { flex: 9 1 940px; }
.pair:has(#heat .target) #sent { flex-basis: 100%; }
.pair:has(#heat .target) #scores table { table-layout: fixed; min-width: 720px; }
.figure { font-size: 30px; letter-spacing: -0.02em; }
.notice { border-left: 3px solid var(--amber); padding: 2px 12px; }
.counts { display: flex; flex-wrap: wrap; gap: 2px 16px; margin-top: 8px; }
.dot { white-space: nowrap; }
.dot::before { content: ""; display: inline-block; width: 8px; height: 8px; margin-right: 6px; border-radius: 50%; background: var(--tone); }
.pill { color: var(--tone); background: color-mix(in srgb, var(--tone) 11%, transparent); border-radius: 99px; padding: 2px 9px; font-size: 12px; font-weight: 600; white-space: nowrap; }
header .pill { font-size: 14px; padding: 3px 13px; }
.bar { display: flex; gap: 2px; height: 8px; border-radius: 4px; overflow: hidden; }
.bar i { background: var(--tone); min-width: 4px; }
.bar .skipped { background: var(--line); }
.score { display: grid; grid-template-columns: minmax(64px, 1fr) 4.2em; gap: 8px; align-items: center; font-variant-numeric: tabular-nums; }

.scroll { overflow: auto; max-height: 590px; scroll-padding-top: 32px; }
table { width: 100%; border-spacing: 0; font-size: 13px; }
th { text-align: left; font-weight: 400; }
th, td { padding: 4px 14px 4px 0; }
thead th { position: sticky; top: 0; background: var(--panel); font-size: 12px; font-weight: 600; }
#cases tbody :is(th, td) { border-top: 1px solid var(--line); }
#heat { font: 12px/1.35 var(--mono); }
#heat tbody th { padding-right: 8px; min-width: 150px; max-width: 215px; overflow-wrap: anywhere; }
#heat thead th:not(.name) { text-align: center; padding-inline: 4px; }
#heat td { text-align: center; padding: 4px; min-width: 58px; border: 1px solid var(--panel); border-radius: 5px; outline-offset: -2px; }
#heat td:empty { background: radial-gradient(var(--line) 1.5px, transparent 2px); }
#heat tbody:has(.target) tr:first-child > * { border-top: 7px solid var(--panel); }
#heat th[rowspan] { vertical-align: top; }
.shade-0 { background: light-dark(#eff1f4, #20252e); color: var(--muted); }
.shade-1 { background: light-dark(#e4edfd, #1b2840); }
.shade-2 { background: light-dark(#cddefb, #1e3459); }
.shade-3 { background: light-dark(#adc8f7, #224279); }
.shade-4 { background: light-dark(#84abf0, #28529c); }
.shade-5 { background: light-dark(#3a6cd4, #3468c6); color: #fff; }
.shade-6 { background: light-dark(#1f469e, #8db2fb); color: light-dark(#fff, #0e1116); }
.mark { box-shadow: inset 0 0 0 2px var(--tone), inset 0 0 0 3px var(--panel); font-weight: 700; white-space: nowrap; }
#heat tbody th:first-child:not(.target), #heat thead th:first-child { position: sticky; left: 0; background: var(--panel); }
#heat thead th { z-index: 1; }
#heat thead th:first-child { z-index: 2; }
#sent .scroll { isolation: isolate; }
#readout { position: sticky; bottom: 0; margin-top: 4px; padding: 8px 0; border-top: 1px solid var(--line); background: var(--panel); white-space: pre-wrap; font: 12px/1.5 var(--mono); overflow-wrap: anywhere; }
.legend { font-size: 12px; }

details, .line { border-top: 1px solid var(--line); overflow-wrap: anywhere; }
summary, .line { padding: 8px 0; }
summary b { margin-inline: 4px; font-weight: 600; }
dl { display: grid; grid-template-columns: 5.5em minmax(0, 1fr); gap: 3px 12px; align-items: baseline; padding: 0 0 14px 18px; }
dd { white-space: pre-wrap; }
code, .code { font: 12.5px/1.6 var(--mono); }
[data-term="expected"] { color: var(--green); }
[data-term="actual"], [data-term="error"] { color: var(--red); }
.command { display: flex; gap: 8px; align-items: start; white-space: normal; }
[data-term="rerun"] { flex: 1; min-width: 0; background: var(--page); border-radius: 6px; padding: 5px 9px; white-space: pre-wrap; user-select: all; }
.command button { flex: none; padding: 3px 10px; }
.others { margin: 0 0 8px 18px; }
.link { padding: 0 0 12px 18px; font-size: 12px; }

@media screen and (max-width: 700px) {
  nav { position: static; }
  dl, .link { padding-left: 0; }
  .others { margin-left: 0; }
  .card, section { padding-inline: 10px; }
  #heat tbody th { min-width: 112px; max-width: 112px; }
  #sent .scroll { scroll-padding-left: 120px; }
}
@media print {
  :root { color-scheme: light !important; print-color-adjust: exact; }
  nav, button, .link, #readout { display: none; }
  body { background: none; font-size: 11px; }
  header, main { padding: 0; }
  main, .pair { display: block; }
  .cards, section { margin-top: 10px; }
  .scroll, #scores { max-height: none; overflow: visible; }
  th, #heat th { position: static !important; }
  th, td { overflow-wrap: anywhere; }
  tr, dl { break-inside: avoid; }
  #heat { font-size: 8px; table-layout: fixed; }
  #heat td, #heat tbody th, .pair:has(#heat .target) #scores table { min-width: 0; white-space: normal; }
  #heat thead th { font-size: 8px; }
  #heat .name { width: 17%; }
  #problems > details::details-content { content-visibility: visible; }
}
`;
