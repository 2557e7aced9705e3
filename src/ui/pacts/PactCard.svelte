<script lang="ts">
  import { markPaid, progress, release, standing } from '../../rules/pacts/keeping';
  import { favorName } from '../../rules/pacts/negotiation';
  import { pact, pactmaker } from '../../rules/pacts/notes';
  import { bandOf, perksOf } from '../../rules/pacts/tables';
  import { signed } from '../../rules/total';
  import { useHost } from '../host';
  import Check from '../parts/Check.svelte';
  import NoteLink from '../parts/NoteLink.svelte';
  import Problems from '../parts/Problems.svelte';
  import { editPact } from './edits';
  import Ending from './Ending.svelte';
  import Service from './Service.svelte';

  let { path }: { path: string } = $props();
  const host = useHost();
  const note = $derived(host.live.note(pact, path));
  const reputation = $derived(
    host.live.note(pactmaker, note?.sheet.pact_maker ?? '')?.sheet.spirit_reputation,
  );
</script>

{#if note?.broken || note?.problems.length}
  <Problems {note} />
{:else if note?.sheet.pact_maker}
  {const sheet = $derived(note.sheet)}
  {const { status, served, usedUp } = $derived(standing(sheet))}
  {const isOpen = $derived(status === 'open')}
  <div class="intrigue-card intrigue-stack">
    <div class="intrigue-row">
      <span
        class={['intrigue-chip', { open: 'accent', fulfilled: 'good', broken: 'bad' }[status]]}
        role="status"
      >
        {progress(sheet)}
      </span>
      <small class="intrigue-grow">
        {[
          sheet.pact_twisted && 'Twisted',
          sheet.pact_favor && favorName(sheet.pact_favor),
          sheet.pact_volume && `Volume ${sheet.pact_volume}`,
          sheet.pact_conduct && `Kept ${sheet.pact_conduct.replace(/e$/, 'y')}`,
        ]
          .filter(Boolean)
          .join(' · ')}
      </small>
    </div>
    <div class="intrigue-grid">
      <div class="intrigue-stack tight">
        <p>
          {#if sheet.pact_spirit}<NoteLink to={sheet.pact_spirit} />{:else}The spirit{/if} gives: {sheet.pact_request}
        </p>
        <Check
          checked={served}
          disabled={!isOpen || usedUp}
          onchange={(done) =>
            editPact(host, path, done ? 'Spirit released' : 'Spirit recalled', (now, log) =>
              release(now, done, log),
            )}
        >
          The spirit’s side is done
        </Check>
      </div>
      <div class="intrigue-stack tight">
        <p><NoteLink to={note.sheet.pact_maker} /> gives: {sheet.pact_offering}</p>
        <Check
          checked={sheet.pact_paid}
          disabled={!isOpen}
          onchange={(paid) =>
            editPact(host, path, paid ? 'Offering paid' : 'Offering owed', (now, log) =>
              markPaid(now, paid, log),
            )}
        >
          The offering is paid
        </Check>
      </div>
    </div>
    {#if isOpen}
      {#if !served && sheet.pact_volume}<small>{perksOf(sheet.pact_volume)}</small>{/if}
      <Service {path} {sheet} />
      <Ending {path} {sheet} maker={note.sheet.pact_maker} />
    {/if}
    {#if reputation !== undefined && (sheet.pact_conduct || !isOpen)}
      <small>Reputation is now {signed(reputation)}, {bandOf(reputation).name}.</small>
    {/if}
  </div>
{:else if host.live.isReady()}
  <p class="intrigue-muted">
    <NoteLink to={path} /> has no pact_maker, so it isn’t a pact. Negotiate one to make its note.
  </p>
{/if}
