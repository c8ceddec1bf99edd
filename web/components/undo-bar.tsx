import { type ComponentChildren, createContext, type VNode } from "preact";
import { useContext } from "preact/hooks";
import type { Correction } from "../api/types.js";
import type { Place } from "../app/navigation.js";
import { useDraft } from "../hooks/use-draft.js";
import { CorrectionNote } from "./correction-note.js";
import { Icon } from "./icon.js";

interface Offer {
  correction: Correction;
  onUndone(): void;
}

const OfferContext = createContext<(offer: Offer) => void>(() => {});

/** Gives the function that shows a new correction in the bar. */
export function useUndoBar(): (offer: Offer) => void {
  return useContext(OfferContext);
}

/** A corrected entry often leaves its list, so its Undo stays at the foot of the view until the user moves on. */
export function UndoBar({ place, children }: { place: Place; children: ComponentChildren }): VNode {
  const [offer, setOffer] = useDraft<Offer | undefined>(place, undefined);
  function undone(): void {
    setOffer(undefined);
    offer?.onUndone();
  }
  return (
    <OfferContext.Provider value={setOffer}>
      {children}
      {offer && (
        <div class="undo-bar row">
          <CorrectionNote key={offer.correction.id} correction={offer.correction} onUndone={undone} />
          <button type="button" class="button small quiet" aria-label="Close" onClick={() => setOffer(undefined)}>
            <Icon name="close" />
          </button>
        </div>
      )}
    </OfferContext.Provider>
  );
}
